// A sealed name holds a text that only the server can read or alter. Equal texts give equal names,
// so that files can be cached: the nonce is a keyed hash of the text.
import { createCipheriv, createDecipheriv, createHmac, hkdfSync } from "node:crypto";

const CIPHER = "aes-256-gcm";
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

export class SealedNames {
  readonly #key: Buffer;
  readonly #nonceKey: Buffer;

  constructor(secret: string) {
    const keyFor = (use: string): Buffer => Buffer.from(hkdfSync("sha256", secret, "", use, 32));
    this.#key = keyFor("sealed names");
    this.#nonceKey = keyFor("their nonces");
  }

  seal(text: string): string {
    const hash = createHmac("sha256", this.#nonceKey).update(text).digest();
    const nonce = hash.subarray(0, NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, this.#key, nonce);
    const parts = [nonce, cipher.update(text), cipher.final(), cipher.getAuthTag()];
    return Buffer.concat(parts).toString("base64url");
  }

  /** Undefined for a name that this store did not seal. */
  open(name: string): string | undefined {
    const bytes = Buffer.from(name, "base64url");
    try {
      const nonce = bytes.subarray(0, NONCE_BYTES);
      const cipher = createDecipheriv(CIPHER, this.#key, nonce, { authTagLength: TAG_BYTES });
      cipher.setAuthTag(bytes.subarray(-TAG_BYTES));
      const text = cipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES));
      return Buffer.concat([text, cipher.final()]).toString();
    } catch {
      return undefined;
    }
  }
}
