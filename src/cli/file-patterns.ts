import { existsSync } from "node:fs";

/**
 * The files that names such as `class\*.txt` stand for, as Windows' shells leave patterns to the
 * program. A pattern that matches nothing is kept, so that it is reported as a missing file.
 */
export async function expandPatterns(
  names: readonly string[],
  isWindows = process.platform === "win32",
): Promise<string[]> {
  const files: string[][] = [];
  for (const name of names) {
    const isPattern = /[*?]/.test(name) && !existsSync(name);
    const matches = isPattern ? await matching(name, isWindows) : [];
    files.push(matches.length > 0 ? matches : [name]);
  }
  return files.flat();
}

async function matching(name: string, isWindows: boolean): Promise<string[]> {
  const { escapePath, glob } = await import("tinyglobby");
  const path = isWindows ? name.replaceAll("\\", "/") : name;
  // Only * and ? are wild, so that a folder may be called "class (2)".
  const pattern = path.replace(/[^*?]+/g, (literal) => escapePath(literal));
  const files = await glob(pattern, {
    absolute: /^(?:[a-z]:)?\//i.test(path),
    caseSensitiveMatch: !isWindows,
    expandDirectories: false,
  });
  return files.sort();
}
