import { existsSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { pages } from "./docs/pages.js";

const withoutCode = (text) => text.replace(/^```.*?^```/gms, "");

/** As GitHub makes them: in lower case, with no punctuation, and with hyphens for spaces. */
function anchorsOf(text) {
  return [...withoutCode(text).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );
}

function linksOf({ path, text }) {
  return [...withoutCode(text).matchAll(/(?:\]\(|src=")(?!https?:)([^)"]+)/g)].map(([, link]) => {
    const [file, anchor] = link.split("#");
    return { link, anchor, file: file ? posix.join(path, "..", file) : path };
  });
}

const anchors = new Map(pages.map(({ path, text }) => [path, anchorsOf(text)]));

test.each(pages)("every link in $path leads to a file, and to a heading in it", (page) => {
  const broken = linksOf(page).filter(({ file, anchor }) =>
    anchor === undefined ? !existsSync(file) : !anchors.get(file)?.includes(anchor),
  );
  expect(broken.map(({ link }) => link)).toEqual([]);
});
