// Figures are recorded twice: in the repository, for everyone, and in a file that Git ignores. Only
// the second shows that they were measured here, as virtual machines that describe themselves alike
// still differ in speed.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus } from "node:os";
import { join } from "node:path";
import type { Recorded } from "./verdict.js";

export const MACHINE = `Node ${process.version}, ${availableParallelism()} cores, ${cpus()[0]?.model}`;

/** Figures by their names, under a heading. */
type Figures = Record<string, Record<string, number>>;

export interface Records {
  get(name: string): Recorded | undefined;
  /** Figures that are not given stay, since a run may have skipped some. */
  save(figures: Readonly<Record<string, number>>): void;
}

function read(file: string): Figures {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

export function openRecords(directory: string, suite: string, machine = MACHINE): Records {
  const places = [
    { file: "recorded.local.json", heading: `${suite} on ${machine}`, isFromThisMachine: true },
    { file: "recorded.json", heading: suite, isFromThisMachine: false },
  ].map((place) => ({ ...place, file: join(directory, place.file) }));
  return {
    get(name) {
      for (const { file, heading, isFromThisMachine } of places) {
        const value = read(file)[heading]?.[name];
        if (value !== undefined) return { value, isFromThisMachine };
      }
      return undefined;
    },
    save(figures) {
      for (const { file, heading } of places) {
        const all = read(file);
        all[heading] = { ...all[heading], ...figures };
        writeFileSync(file, `${JSON.stringify(all, null, 2)}\n`);
      }
    },
  };
}
