import { readdirSync, readFileSync } from "node:fs";

const manual = readdirSync("docs", { recursive: true })
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name.replaceAll("\\", "/")}`);

/** The README, the changelog and every page of the manual. */
export const pages = ["README.md", "CHANGELOG.md", ...manual].map((path) => ({
  path,
  text: readFileSync(path, "utf8"),
}));
