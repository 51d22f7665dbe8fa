import { Readable } from "node:stream";
import type { FastifyInstance } from "fastify";
import { listed, quote, Refusal } from "../../core/messages.js";
import {
  checkFormatFits,
  FILE_FORMATS,
  type FileFormat,
  FORMAT_NAMES,
} from "../../core/notation.js";
import { checkPuzzleFormat } from "../../core/puzzles.js";
import { pieceOf } from "../../store/bitmap.js";
import { oneRow } from "../../store/meter.js";
import type { TourBody, TourRecord } from "../../store/tour-record.js";
import { type Context, createContext, type Services } from "../context.js";
import { anonymous } from "../guards/access.js";
import { disconnectSignal } from "./disconnect.js";
import type { Signature } from "./download-links.js";

/** Half a megabyte: enough to be worth the way to a thread and back. */
const CHUNKS_PER_PART = 8;

/** Room for the sealed name of a puzzle on the largest board that takes clues. */
export const LONGEST_FILE_NAME = 1000;

/** A file that is made from a stored tour. */
interface StoredFile {
  readonly tourId: string;
  /** The name to save it under, less its extension. It throws if the tour has no such file. */
  stemOf(tour: TourRecord): string;
  contentOf(tour: TourBody, context: Context): Promise<Readable | Uint8Array> | Uint8Array;
}

interface Folder {
  readonly path: string;
  /** What to use in place of an unknown file. */
  readonly remedy: string;
  fileOf(name: string, format: FileFormat): StoredFile | undefined;
}

const ENDINGS = FORMAT_NAMES.map((each) => `.${FILE_FORMATS[each].extension}`);

/** Serves `/tours/ID.EXTENSION`, `/tours/thumbnails/ID.png` and `/puzzles/NAME.EXTENSION`. */
export function serveDownloads(http: FastifyInstance, services: Services): void {
  serveFolder(http, services, {
    path: "/tours",
    remedy: `a stored tour's id and ${listed(ENDINGS, "or")}`,
    fileOf: (tourId, format) => ({
      tourId,
      stemOf(tour) {
        checkFormatFits(format, tour);
        return stemOf("tour", tour, tour.id);
      },
      contentOf: (tour, context) => contentOf(tour, format, context),
    }),
  });
  serveFolder(http, services, {
    path: "/tours/thumbnails",
    remedy: "a stored tour's id and .png",
    fileOf(tourId, format) {
      if (format !== "PNG") return undefined;
      return {
        tourId,
        stemOf: (tour) => stemOf("tour", tour, tour.id),
        contentOf: (tour, { work }) => work.run("thumbnail", tour),
      };
    },
  });
  serveFolder(http, services, {
    path: "/puzzles",
    remedy: "the `downloadUrl` of a puzzle whose tour is stored",
    fileOf(name, format) {
      const puzzle = services.links.puzzleNamed(name);
      if (!puzzle) return undefined;
      checkPuzzleFormat(format);
      return {
        tourId: puzzle.tourId,
        stemOf: (tour) => stemOf("puzzle", tour, name),
        contentOf: (tour, { work }) => work.run("puzzleFile", tour, puzzle, format),
      };
    },
  });
}

function serveFolder(http: FastifyInstance, services: Services, folder: Folder): void {
  const { store, access, links } = services;

  http.route<{ Params: { file: string }; Querystring: Signature }>({
    // Fastify's own HEAD would write the whole file and throw it away.
    method: ["GET", "HEAD"],
    url: `${folder.path}/:file`,
    handler: async (request, reply) => {
      const { file } = request.params;
      const isSigned = Boolean(request.query.signature);
      const refusal = isSigned ? links.refusalOf(file, request.query) : undefined;
      if (refusal && access.readsNeedKey) throw refusal;
      const caller = isSigned ? anonymous(request) : await access.identify(request, reply);
      const context = createContext(services, caller, () => disconnectSignal(request.socket));
      const { database } = context;
      const { tours } = context.store;
      // A good signature opens a tour of any account. With a bad one, a public tour is still public.
      const find = (id: string): Promise<TourRecord | null> =>
        isSigned && !refusal
          ? database.run(oneRow(), () => store.tours.findKept(id))
          : tours.find(id);
      const [name] = file.split(".");
      const format = FORMAT_NAMES.find(
        (each) => file === `${name}.${FILE_FORMATS[each].extension}`,
      );
      const wanted = format && folder.fileOf(name, format);
      const tour = wanted && (await find(wanted.tourId));
      if (!tour) {
        const message = `There is no file ${quote(file)}: use ${folder.remedy}.`;
        throw refusal ?? new Refusal("NOT_FOUND", message);
      }
      const stem = wanted.stemOf(tour);

      const content =
        request.method === "GET"
          ? await wanted.contentOf(await tours.bodyOf(tour), context)
          : undefined;
      const { contentType, extension } = FILE_FORMATS[format];
      const disposition = contentType.startsWith("image/") ? "inline" : "attachment";
      return reply
        .headers({
          "content-type": contentType,
          "content-disposition": `${disposition}; filename="${stem}.${extension}"`,
          "cache-control": "private, max-age=3600",
          "x-content-type-options": "nosniff",
        })
        .send(content);
    },
  });
}

/** Such as knights-tour-8x8-0a1b2c3d, or leapers-tour-2-5-20x20-0a1b2c3d for a piece with no name. */
function stemOf(noun: "tour" | "puzzle", tour: TourRecord, id: string): string {
  const { name, leaps } = pieceOf(tour);
  const kind = name ? `${name}s-${noun}` : `leapers-${noun}-${leaps.flat().join("-")}`;
  return `${kind}-${tour.width}x${tour.height}-${id.slice(0, 8)}`;
}

/** A file is made a part at a time, each only when its client has read the one before. */
async function contentOf(
  tour: TourBody,
  format: FileFormat,
  context: Context,
): Promise<Readable | Uint8Array> {
  // Each part has a request's budget.
  const partFrom = async (first: number): Promise<Uint8Array[]> =>
    context.next().work.run("fileChunks", tour, format, { first, count: CHUNKS_PER_PART });

  // Before the headers are sent, so that a refusal can still be told.
  let part = await partFrom(0);
  if (part.length < CHUNKS_PER_PART) return Buffer.concat(part);
  async function* chunks(): AsyncGenerator<Uint8Array> {
    for (let first = CHUNKS_PER_PART; part.length === CHUNKS_PER_PART; first += CHUNKS_PER_PART) {
      yield* part;
      part = await partFrom(first);
    }
    yield* part;
  }
  return Readable.from(chunks(), { objectMode: false });
}
