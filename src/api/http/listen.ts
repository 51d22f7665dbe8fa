import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import type { FastifyInstance } from "fastify";
import { Refusal } from "../../core/messages.js";

export interface Address {
  readonly host: string;
  readonly port: number;
}

/** Refuses a busy port at once, before the seconds that opening the database can take. */
export async function checkAddress({ host, port }: Address): Promise<void> {
  const probe = createServer((socket) => socket.destroy()).listen(port, host);
  await once(probe, "listening").catch(refuse({ host, port }));
  await once(probe.close(), "close");
}

/** Returns the server's URL. */
export async function listen(http: FastifyInstance, { host, port }: Address): Promise<string> {
  await http.listen({ host, port }).catch(refuse({ host, port }));
  const bound = (http.server.address() as AddressInfo).port;
  return `http://${host.includes(":") ? `[${host}]` : host}:${bound}`;
}

function refuse({ host, port }: Address): (error: NodeJS.ErrnoException) => never {
  return (error) => {
    const message =
      error.code === "EADDRINUSE"
        ? `Port ${port} on ${host} is in use: stop what is listening there, or set PORT to another.`
        : `Cannot listen on port ${port} of ${host} (${error.code}): check HOST and PORT.`;
    throw new Refusal("UNAVAILABLE", message, { cause: error });
  };
}
