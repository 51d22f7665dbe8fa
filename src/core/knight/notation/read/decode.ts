import { getBOMEncoding, legacyHookDecode } from "@exodus/bytes/encoding-lite.js";

/** UTF-8, unless a byte-order mark says UTF-16. */
export const decodeText = (bytes: Uint8Array): string => legacyHookDecode(bytes);

/** The same for a stream that begins with these bytes. */
export const decoderFor = (bytes: Uint8Array): InstanceType<typeof TextDecoder> =>
  new TextDecoder(getBOMEncoding(bytes) ?? undefined);
