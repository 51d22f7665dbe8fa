import type { Socket } from "node:net";
import type { StoredKey } from "./stored-keys.js";

/** A reply that is still to be finished, or a WebSocket. */
export interface Channel {
  /** Calls back once the channel has ended, unless its whole connection has. */
  onEnd(ended: () => void): void;
  cutOff(): void;
}

/**
 * What stored keys have open. A proxy sends many callers' requests over one connection, so a key
 * holds that only for the length of its own.
 */
export class KeyUses {
  readonly #open = new Map<Socket, Map<Channel, StoredKey>>();

  add(key: StoredKey, connection: Socket, channel: Channel): void {
    if (connection.destroyed) return;
    const uses = this.#open.get(connection) ?? new Map<Channel, StoredKey>();
    if (!this.#open.has(connection)) {
      this.#open.set(connection, uses);
      connection.once("close", () => this.#open.delete(connection));
    }
    uses.set(channel, key);
    channel.onEnd(() => uses.delete(channel));
  }

  cutOffRevoked(): void {
    for (const uses of this.#open.values()) {
      for (const [channel, key] of uses)
        if (key.isRevoked && uses.delete(channel)) channel.cutOff();
    }
  }
}
