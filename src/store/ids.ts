export { randomUUID as newId } from "node:crypto";

const ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

/** Text of any other shape is an unknown id, and is never sent to the database. */
export function isId(text: string): boolean {
  return ID.test(text);
}
