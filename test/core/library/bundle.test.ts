import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";

const PARTS = {
  solvers: "src/core/knight/solvers/solve.ts",
  counting: "src/core/knight/count/exact/exact-sweep.ts",
  reading: "src/core/knight/notation/read/check.ts",
  pictures: "src/core/knight/picture/figure.ts",
  distances: "src/core/knight/distance/plain.ts",
};

test.each([
  ["minMoves", '({ from: "a1", to: "h8" })', 6, ["distances"]],
  ["shortestPath", '({ from: "a1", to: "h8" }).squares.length', 7, ["distances"]],
  ["countTours", "({ board: { width: 5 } }).directed", 1728n, ["counting"]],
  ["checkTour", '({ text: "1 4 7\\n6 # 2\\n3 8 5" }).closed', true, ["reading"]],
  ["findTour", "().tour.svg().slice(0, 4)", "<svg", ["solvers", "pictures"]],
])(
  "a browser bundle of %s works, and holds only what it needs",
  async (name, call, value, parts) => {
    const { metafile, outputFiles } = await build({
      stdin: {
        contents: `import { ${name} } from "./src/core/index.ts"; globalThis.result = ${name}${call};`,
        resolveDir: ".",
      },
      platform: "browser",
      bundle: true,
      minify: true,
      write: false,
      metafile: true,
    });
    const [{ inputs }] = Object.values(metafile.outputs);
    expect(Object.keys(PARTS).filter((part) => inputs[PARTS[part]]?.bytesInOutput)).toEqual(parts);
    const page = { performance, TextDecoder, TextEncoder };
    runInNewContext(outputFiles[0].text, page);
    expect(page.result).toBe(value);
  },
);
