// The pictures of `check --output`, and the files that they go in.

import { existsSync, statSync } from "node:fs";
import { extname, parse, resolve, sep } from "node:path";
import { drawVerdict } from "../core/index.js";
import { badInput, Refusal } from "../core/messages.js";
import { PICTURE_FORMATS } from "../core/notation.js";
import type { Submission } from "./grades.js";
import { STANDARD_STREAM } from "./input.js";
import { checkWritable, save } from "./save.js";
import { formatNamedBy } from "./tour-format.js";

interface Drawing {
  /** A file for each submission that could be read. It refuses before anything is written. */
  filesFor(submissions: readonly Submission[]): Map<Submission, string>;
  /** False, with the reason on standard error, if this one cannot be drawn. */
  draw(submission: Submission, file: string): Promise<boolean>;
}

export function drawingTo(output: string): Drawing {
  const format = PICTURE_FORMATS.find((name) => name === formatNamedBy(output));
  if (!format) {
    throw badInput(
      `--output is ${JSON.stringify(output)}: name a picture that ends in .svg, .png or .gif.`,
    );
  }
  checkWritable(output);
  return {
    filesFor(submissions) {
      const readable = submissions.filter(({ verdict }) => !("error" in verdict));
      if (submissions.length > 1) return filesNamedAfter(readable, submissions, output);
      if (isSameFile(submissions[0].file, output)) {
        throw badInput(`${JSON.stringify(output)} is the file to check: name another --output.`);
      }
      return new Map(readable.map((submission) => [submission, output]));
    },
    async draw({ verdict }, file) {
      try {
        await save(file, [drawVerdict(verdict, format)]);
        return true;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        console.error(`${JSON.stringify(file)} was not drawn. ${error.message}`);
        return false;
      }
    },
  };
}

function isSameFile(one: string, other: string): boolean {
  const [a, b] = [one, other].map((file) =>
    existsSync(file) ? statSync(file, { bigint: true }) : undefined,
  );
  return a !== undefined && a.dev === b?.dev && a.ino === b.ino;
}

/** With marked.svg, class/a/tour.txt and class/b/tour.txt get marked-a-tour.svg and marked-b-tour.svg. */
function filesNamedAfter(
  readable: readonly Submission[],
  all: readonly Submission[],
  output: string,
): Map<Submission, string> {
  const paths = all.map(({ file }) => partsOf(file));
  const shared = paths[0].findIndex((part, i) =>
    paths.some((path) => path[i] !== part || i === path.length - 1),
  );
  const [stem, ending] = [output.slice(0, -".svg".length), output.slice(-".svg".length)];
  const files = new Map<Submission, string>();
  const taken = new Set<string>();
  for (const submission of readable) {
    const { index, total } = submission.verdict;
    const parts = [stem, ...partsOf(submission.file).slice(shared), ...(total > 1 ? [index] : [])];
    const name = parts.join("-");
    let file = name + ending;
    // Some file systems do not tell capitals from small letters.
    for (let n = 2; taken.has(file.toLowerCase()); n++) file = `${name} (${n})${ending}`;
    taken.add(file.toLowerCase());
    if (existsSync(file)) {
      throw badInput(
        `${JSON.stringify(file)} exists already, so nothing was drawn: remove the old pictures, or name another --output.`,
      );
    }
    files.set(submission, file);
  }
  return files;
}

/** A file's folders, and its name without the ending. */
function partsOf(file: string): string[] {
  const path = resolve(file === STANDARD_STREAM ? "stdin" : file);
  return path.slice(parse(path).root.length, path.length - extname(path).length).split(sep);
}
