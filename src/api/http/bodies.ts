import type { FastifyInstance } from "fastify";
import type { Prepared } from "../graphql/documents.js";
import type { Endpoint } from "../graphql/endpoint.js";
import { LARGE_REQUEST, readLargeRequest } from "../graphql/large-requests.js";
import type { DocumentRequest } from "../graphql/persisted-queries.js";
import { batchSizeCheck, checkBatchLength } from "../guards/batch-size.js";
import type { Client } from "../work/threads.js";
import { httpError } from "./error-replies.js";
import type { BodyPart } from "./split-body.js";

/** A body that is too long to parse on the event loop. */
export class LargeBody {
  constructor(readonly text: string) {}
}

/** One operation's body, for Apollo, and its document if that has been read already. */
export interface Operation {
  readonly body: unknown;
  readonly prepared?: Prepared;
}

/** Apollo wants a `query` even where the document is given to it. */
export const PREPARED = "# prepared";
const NOT_A_REQUEST = "The body is not a GraphQL request";

/** Leaves a large JSON body unparsed. */
export function parseSmallBodies(http: FastifyInstance): void {
  // What `fetch` calls a body by default. Apollo refuses it, and the refusal says what to send.
  http.addContentTypeParser("text/plain", { parseAs: "string" }, (_, body, done) =>
    done(null, body),
  );
  http.addContentTypeParser("application/json", { parseAs: "string" }, (_, body: string, done) => {
    const text = body.replace(/^\ufeff/, "");
    let value: unknown;
    try {
      value = text.length > LARGE_REQUEST ? new LargeBody(text) : JSON.parse(text);
    } catch {
      return done(httpError(400, NOT_A_REQUEST));
    }
    done(null, value);
  });
}

export function isBatch(body: unknown): body is LargeBody | unknown[] {
  return body instanceof LargeBody ? /^\s*\[/.test(body.text) : Array.isArray(body);
}

export async function readLargeBody(
  { text }: LargeBody,
  client: Client,
  endpoint: Endpoint,
): Promise<Operation> {
  // Taking it apart is a second pass, which other large requests are spared.
  const [part] = text.includes('"persistedQuery"')
    ? await split(text, client, endpoint)
    : [{ text }];
  const operation = await readLargePart(part, client, endpoint);
  if (!operation) throw httpError(400, NOT_A_REQUEST);
  return operation;
}

/** Reads every document before any runs, and stops at the first that takes the batch past a limit. */
export async function readBatch(
  body: LargeBody | unknown[],
  client: Client,
  endpoint: Endpoint,
): Promise<Operation[]> {
  const isLarge = body instanceof LargeBody;
  const parts = isLarge ? await split(body.text, client, endpoint) : body;
  if (parts.length === 0) throw httpError(400, "The batch is empty");
  checkBatchLength(parts.length);
  const operations: Operation[] = [];
  const checkSize = batchSizeCheck(endpoint.services.limits);
  for (const part of parts) {
    const operation = await (isLarge
      ? readPart(part as BodyPart, client, endpoint)
      : readParsed(part, client, endpoint));
    operations.push(operation);
    if (operation.prepared && !operation.prepared.errors) checkSize(operation.prepared.size);
  }
  return operations;
}

async function split(text: string, client: Client, endpoint: Endpoint): Promise<BodyPart[]> {
  const parts = await endpoint.services.threads.run(client, "splitBody", text, true);
  if (!parts) throw httpError(400, NOT_A_REQUEST);
  return parts;
}

/** What is no request goes to Apollo as one with nothing in it, and is refused there. */
async function readPart(part: BodyPart, client: Client, endpoint: Endpoint): Promise<Operation> {
  if (part.text.length <= LARGE_REQUEST) return readParsed(JSON.parse(part.text), client, endpoint);
  return (await readLargePart(part, client, endpoint)) ?? { body: {} };
}

async function readParsed(body: unknown, client: Client, endpoint: Endpoint): Promise<Operation> {
  const request = (body ?? {}) as DocumentRequest;
  if (typeof (request.query ?? "") !== "string") return { body };
  const source = endpoint.persisted.sourceOf(client, request);
  if (!source) return { body };
  if (typeof source !== "string") return { body: { query: PREPARED }, prepared: source };
  await endpoint.services.eventLoop.take(endpoint.documents.workFor(source));
  return { body, prepared: endpoint.documents.prepare(source) };
}

async function readLargePart(
  part: BodyPart,
  client: Client,
  { persisted, services }: Endpoint,
): Promise<Operation | null> {
  const source = persisted.sourceOf(client, part);
  if (typeof source === "object") return { body: { query: PREPARED }, prepared: source };
  const read = await readLargeRequest(services, client, { text: part.text, persisted: source });
  if (!read) return null;
  const { prepared, operationName = null, variables = null } = read;
  return { body: { query: PREPARED, operationName, variables }, prepared };
}
