import { EventEmitter } from "node:events";
import type { IncomingMessage, Server } from "node:http";
import type { Duplex } from "node:stream";

/**
 * An emitter of the upgrades that are WebSockets to `path`. Node takes every request with an Upgrade
 * header out of HTTP, but curl and Java offer h2c on ordinary ones: those are put back without it.
 */
export function webSocketUpgrades(server: Server, path: string): EventEmitter {
  const upgrades = new EventEmitter();
  server.on("upgrade", (request: IncomingMessage, socket: Duplex, rest: Buffer) => {
    const { method, url = "", httpVersion, headersDistinct, headers } = request;
    if (headers.upgrade?.toLowerCase() === "websocket" && url.split("?")[0] === path) {
      // Nothing listens once the server is stopping, and a reset would then be an uncaught error.
      if (!upgrades.emit("upgrade", request, socket, rest)) socket.destroy();
      return;
    }
    const lines = Object.entries(headersDistinct)
      .filter(([name]) => name !== "upgrade")
      .flatMap(([name, values = []]) => values.map((value) => `${name}: ${value}\r\n`));
    const head = Buffer.from(
      `${method} ${url} HTTP/${httpVersion}\r\n${lines.join("")}\r\n`,
      "latin1",
    );
    socket.unshift(Buffer.concat([head, rest]));
    server.emit("connection", socket);
  });
  return upgrades;
}
