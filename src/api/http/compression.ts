import type { FastifyCompressOptions } from "@fastify/compress";

/** The quickest level, since replies are made afresh each time. It runs off the event loop. */
export const COMPRESSION: FastifyCompressOptions = {
  encodings: ["gzip"],
  zlibOptions: { level: 1 },
  threshold: 4096,
  globalDecompression: false,
};
