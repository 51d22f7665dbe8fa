// Running initdb takes seconds, so the build runs it, and a first start only unpacks its files. They
// hold no table and no secret: the store makes those, as it does in any empty database.
import fs from "node:fs";
import { join, sep } from "node:path";
import { brotliCompressSync, brotliDecompressSync, constants } from "node:zlib";
import { packagePath } from "../../runtime/paths.js";

const ARCHIVE = "dist/store/embedded/empty-cluster.br";

/** A file's name and length, or a folder's name. An archive is a line of these, then the files. */
type Entry = [name: string, bytes?: number];

export function packCluster(path: string): Buffer {
  const names = fs.readdirSync(path, { recursive: true, encoding: "utf8" }).sort();
  const contents: Buffer[] = [];
  const entries = names.map((name): Entry => {
    const portable = name.replaceAll(sep, "/");
    if (fs.statSync(join(path, name)).isDirectory()) return [portable];
    const content = fs.readFileSync(join(path, name));
    contents.push(content);
    return [portable, content.length];
  });
  const whole = Buffer.concat([Buffer.from(`${JSON.stringify(entries)}\n`), ...contents]);
  // The cluster's three databases are nearly alike, and the window reaches from one to the next.
  const params = { [constants.BROTLI_PARAM_QUALITY]: 5, [constants.BROTLI_PARAM_LGWIN]: 24 };
  return brotliCompressSync(whole, { params });
}

/** Makes the folder `path` and fills it. Returns the paths of all that it made, none of it flushed. */
export function unpackEmptyCluster(path: string): string[] {
  const whole = brotliDecompressSync(fs.readFileSync(packagePath(ARCHIVE)), { chunkSize: 2 ** 26 });
  let offset = whole.indexOf("\n") + 1;
  const entries: Entry[] = [["."], ...JSON.parse(whole.toString("utf8", 0, offset))];
  return entries.map(([name, bytes]) => {
    const target = join(path, name);
    if (bytes === undefined) fs.mkdirSync(target, { mode: 0o700 });
    else fs.writeFileSync(target, whole.subarray(offset, offset + bytes), { mode: 0o600 });
    offset += bytes ?? 0;
    return target;
  });
}
