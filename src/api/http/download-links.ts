import { createHmac, timingSafeEqual } from "node:crypto";
import { MAIN_ACCOUNT } from "../../config/accounts.js";
import type { Difficulty } from "../../core/boards.js";
import { Refusal } from "../../core/messages.js";
import { FILE_FORMATS, type FileFormat } from "../../core/notation.js";
import type { StoredPuzzle } from "../../store/puzzles.js";
import type { TourRecord } from "../../store/tour-record.js";
import { EXPORT_PATH } from "../../transfer/download.js";
import type { Access } from "../guards/access.js";
import { SealedNames } from "./sealed-names.js";

const LIFETIME_SECONDS = 3600;
/** A thumbnail's link stays the same for this long, so that a browser finds the picture in its cache. */
const THUMBNAIL_STEP_SECONDS = 600;
/** An export has all of an account's notes, and addresses end up in histories and logs. */
const TICKET_MILLISECONDS = 60_000;

export interface Signature {
  readonly expires?: unknown;
  readonly signature?: unknown;
}

/** A link or an image cannot send a key, so where a tour needs one the URL itself is the permission. */
export class DownloadLinks {
  /** It belongs to the store, so a link from one API process works on any other. */
  readonly #secret: string;
  readonly #access: Pick<Access, "readsNeedKey">;
  readonly #names: SealedNames;
  readonly #tickets: SealedNames;

  constructor(secret: string, access: Pick<Access, "readsNeedKey">) {
    this.#secret = secret;
    this.#access = access;
    this.#names = new SealedNames(secret);
    this.#tickets = new SealedNames(`${secret} tickets`);
  }

  pathOf({ id, account }: TourRecord, format: FileFormat): string {
    return `/tours/${this.#linkTo(id, format, account)}`;
  }

  pathOfThumbnail({ id, account }: TourRecord): string {
    return `/tours/thumbnails/${this.#linkTo(id, "PNG", account, THUMBNAIL_STEP_SECONDS)}`;
  }

  /** The name is sealed, as the id of the tour, or of its job, would lead a player to the solution. */
  pathOfPuzzle(tour: TourRecord, { steps, difficulty }: StoredPuzzle, format: FileFormat): string {
    const name = this.#names.seal([tour.id, steps, difficulty].join(" "));
    return `/puzzles/${this.#linkTo(name, format, tour.account)}`;
  }

  puzzleNamed(name: string): (StoredPuzzle & { readonly tourId: string }) | undefined {
    const [tourId, steps, difficulty] = this.#names.open(name)?.split(" ") ?? [];
    return tourId ? { tourId, steps, difficulty: difficulty as Difficulty } : undefined;
  }

  /** The ticket stands for a key, so it ends when that is revoked. A server with no keys needs none. */
  pathOfExport(keyHash: string | undefined): string {
    if (!keyHash) return EXPORT_PATH;
    const ticket = this.#tickets.seal(`${keyHash} ${Date.now() + TICKET_MILLISECONDS}`);
    return `${EXPORT_PATH}?ticket=${ticket}`;
  }

  keyHashIn(ticket: string): string {
    const [keyHash, expires] = this.#tickets.open(ticket)?.split(" ") ?? [];
    if (Number(expires) > Date.now()) return keyHash;
    throw new Refusal(
      "UNAUTHENTICATED",
      `This link ${keyHash ? "has expired" : "is not one of this server's"}: ask for the \`exportUrl\` again.`,
    );
  }

  /** Undefined if the signature opens the file. */
  refusalOf(file: string, { expires, signature }: Signature): Refusal | undefined {
    const [given, right] = [String(signature), this.#sign(file, String(expires))].map((text) =>
      Buffer.from(text),
    );
    const isGenuine = given.length === right.length && timingSafeEqual(given, right);
    if (isGenuine && Number(expires) * 1000 > Date.now()) return undefined;
    return new Refusal(
      "UNAUTHENTICATED",
      `This link ${isGenuine ? "has expired" : "is not signed for this file"}: ask for the \`downloadUrl\` again.`,
    );
  }

  #linkTo(name: string, format: FileFormat, account: string, stepSeconds = 1): string {
    const file = `${name}.${FILE_FORMATS[format].extension}`;
    if (!this.#access.readsNeedKey && account === MAIN_ACCOUNT) return file;
    const issued = Math.floor(Date.now() / 1000 / stepSeconds) * stepSeconds;
    const expires = String(issued + LIFETIME_SECONDS);
    return `${file}?expires=${expires}&signature=${this.#sign(file, expires)}`;
  }

  #sign(file: string, expires: string): string {
    return createHmac("sha256", this.#secret)
      .update(JSON.stringify([file, expires]))
      .digest("base64url");
  }
}
