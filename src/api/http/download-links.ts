import { createHmac, timingSafeEqual } from "node:crypto";
import { MAIN_ACCOUNT } from "../../config/accounts.js";
import { Refusal } from "../../core/messages.js";
import { FILE_FORMATS, type FileFormat } from "../../core/notation.js";
import type { TourRecord } from "../../store/tour-record.js";

const LIFETIME_SECONDS = 3600;

export interface Signature {
  readonly expires?: unknown;
  readonly signature?: unknown;
}

/** A link or an image cannot send a key, so where a tour needs one the URL itself is the permission. */
export class DownloadLinks {
  /** It belongs to the store, so a link from one API process works on any other. */
  readonly #secret: string;
  readonly #mainIsOpen: boolean;

  constructor(secret: string, { readsNeedKey }: { readonly readsNeedKey: boolean }) {
    this.#secret = secret;
    this.#mainIsOpen = !readsNeedKey;
  }

  pathOf({ id, account }: TourRecord, format: FileFormat): string {
    const file = `${id}.${FILE_FORMATS[format].extension}`;
    if (this.#mainIsOpen && account === MAIN_ACCOUNT) return `/tours/${file}`;
    const expires = String(Math.floor(Date.now() / 1000) + LIFETIME_SECONDS);
    return `/tours/${file}?expires=${expires}&signature=${this.#sign(file, expires)}`;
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
      `This link ${isGenuine ? "has expired" : "is not signed for this file"}: ask for the tour's \`downloadUrl\` again.`,
    );
  }

  #sign(file: string, expires: string): string {
    return createHmac("sha256", this.#secret)
      .update(JSON.stringify([file, expires]))
      .digest("base64url");
  }
}
