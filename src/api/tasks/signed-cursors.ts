// A cursor that holds the state of a search, with a signature of that and of its request. The server
// keeps nothing between pages, and goes on only from a state that this very request has reached.
import { createHash, createHmac, timingSafeEqual } from "node:crypto";
import { badInput, quote } from "../../core/messages.js";

const SIGNATURE_BYTES = 16;

export class SignedCursors {
  readonly #secret: string;
  readonly #request: Buffer;

  /** The secret is the store's, so a cursor works after a restart and on any API process. */
  constructor(secret: string, terms: readonly unknown[], lastTerm: string | Uint8Array = "") {
    this.#secret = secret;
    this.#request = createHash("sha256").update(JSON.stringify(terms)).update(lastTerm).digest();
  }

  write(body: Uint8Array): string {
    return Buffer.concat([this.#sign(body), body]).toString("base64url");
  }

  read(cursor: string): Buffer {
    const body = Buffer.from(cursor, "base64url").subarray(SIGNATURE_BYTES);
    // Decoding passes over characters that are not base64, so it is the texts that are compared.
    const [given, genuine] = [cursor, this.write(body)].map((text) => Buffer.from(text));
    if (given.length === genuine.length && timingSafeEqual(given, genuine)) return body;
    throw badInput(
      `${quote(cursor)} in \`after\` is not a cursor of this list: pass one from a page with the same \`input\`, or leave it out.`,
    );
  }

  #sign(body: Uint8Array): Buffer {
    const mac = createHmac("sha256", this.#secret).update(this.#request).update(body);
    return mac.digest().subarray(0, SIGNATURE_BYTES);
  }
}
