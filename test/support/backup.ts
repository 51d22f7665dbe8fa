// Runs the commands of docs/operating/backup.md as the page prints them, and checks what they
// restore.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";

const PAGE = readFileSync("docs/operating/backup.md", "utf8").replaceAll("\r", "");
const GRID = "3 6 9 12\\n8 11 2 5\\n1 4 7 10";
const IMPORT = `mutation { importTour(input: { text: "${GRID}" }) { id } }`;
const SUBMIT = `mutation {
  submitTourJob(input: { board: { blocked: ["d4", "d5"] } }, idempotencyKey: "kept", waitSeconds: 30) { id }
  submitCountJob(input: { board: { width: 5 } }, idempotencyKey: "counted", waitSeconds: 30) { id }
}`;
const CONTENTS = `{
  tours { nodes { id createdAt formula board { blocked { name } } } }
  jobs { nodes { id status finishedAt ... on TourJob { tour { id } } ... on CountJob { count { directed } } } }
}`;

/** The last two `sh` blocks under a heading, as functions. `prelude` and any other block run before each. */
export function commandsUnder(heading, { cwd, env, prelude = "" }) {
  const section = PAGE.split(/^#+ /m).find((text) => text.startsWith(`${heading}\n`));
  const blocks = [...section.matchAll(/^```sh\n(.*?)^```/gms)].map(([, code]) => code);
  const definitions = [prelude, ...blocks.splice(0, blocks.length - 2)].join("\n");
  expect(blocks, `a backup and a restore under "${heading}"`).toHaveLength(2);
  const options = { cwd, env: { PATH: process.env.PATH, ...env }, stdio: "pipe" };
  const [backUp, restore] = blocks.map(
    (code) => () => execFileSync("bash", ["--norc", "-euc", `${definitions}\n${code}`], options),
  );
  return {
    backUp() {
      backUp();
      const [file] = readdirSync(cwd).filter((name) => name.startsWith("knightroute."));
      expect(statSync(join(cwd, file)).mode & 0o777).toBe(0o600);
    },
    restore,
  };
}

/** Stores tours, jobs with keys and a count. Returns what a restored server must reply. */
export async function fillStore(api) {
  const replies = new Map();
  for (const operation of [IMPORT, SUBMIT, CONTENTS]) {
    const { data, errors } = await api.request(operation);
    expect(errors).toBeUndefined();
    replies.set(operation, data);
  }
  expect(replies.get(CONTENTS).tours.nodes).toHaveLength(2);
  return replies;
}

/** The rows are equal, the keys return the same jobs, and an equal tour is recognised. */
export async function expectRestored(api, replies) {
  const { data } = await api.request(CONTENTS);
  for (const list of ["tours", "jobs"]) {
    expect(data[list].nodes).toEqual(expect.arrayContaining(replies.get(CONTENTS)[list].nodes));
  }
  for (const operation of [SUBMIT, IMPORT]) {
    expect((await api.request(operation)).data).toEqual(replies.get(operation));
  }
}
