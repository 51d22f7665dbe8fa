// Runs the examples in the README and docs/. A `graphql` block is sent to a real server, and the
// `json` block after it must be the reply. Ids, cursors and times differ from run to run: the first
// time that a page shows one it stands for the real value, in later examples too.
// In a `console` block, each line after a `$` is run by a shell and must print the lines below it.
// A `js` block that imports the package is run, and must print the `text` block after it.
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { scratch, shell } from "../cli/support.js";
import { newStore, startServer } from "../support/server.js";
import { pages } from "./pages.js";

function blocksOf(text) {
  return [...text.matchAll(/^```(\w*)\r?\n(.*?)^```/gms)].map(([, language, code]) => ({
    language,
    code,
  }));
}

const VARIES = /^(id|\w*[cC]ursor|\w+edAt)$/;

function learn(realValues, shown, real) {
  if (typeof shown !== "object" || !shown || !real) return;
  for (const [key, value] of Object.entries(shown)) {
    if (VARIES.test(key) && value && real[key] && !realValues.has(value))
      realValues.set(value, real[key]);
    learn(realValues, value, real[key]);
  }
}

function withRealValues(realValues, code) {
  return code.replace(/"([^"\n]*)"/g, (whole, text) =>
    realValues.has(text) ? `"${realValues.get(text)}"` : whole,
  );
}

async function send(api, operation) {
  const { events, errors } = /^subscription/m.test(operation)
    ? await api.subscribe(operation).done
    : {};
  if (events)
    return {
      data: { [/{\s*(\w+)/.exec(operation)[1]]: events.at(-1) },
      ...(errors.length && { errors }),
    };
  const { data, errors: refusals } = await api.request(operation);
  return { data, errors: refusals?.map(({ message, extensions }) => ({ message, extensions })) };
}

test.each(pages.filter(({ text }) => text.includes("```graphql")))(
  "the examples in $path give the replies shown",
  async ({ text }) => {
    const api = await startServer(await newStore());
    const realValues = new Map();
    const blocks = blocksOf(text);
    for (const [index, { language, code }] of blocks.entries()) {
      if (language !== "graphql") continue;
      expect(blocks[index + 1]?.language, `a reply follows ${code}`).toBe("json");
      const shown = blocks[index + 1].code;
      const reply = await send(api, withRealValues(realValues, code));
      learn(realValues, JSON.parse(shown), reply);
      expect(reply, code).toEqual(JSON.parse(withRealValues(realValues, shown)));
    }
  },
);

test.each(pages.filter(({ text }) => text.includes("```console")))(
  "the commands in $path print what is shown",
  ({ text }) => {
    const directory = scratch();
    for (const { code } of blocksOf(text).filter(({ language }) => language === "console")) {
      const [before, ...examples] = code.replaceAll("\r", "").split(/^\$ /m);
      expect(before, "a block begins with a command").toBe("");
      for (const example of examples) {
        const [command, ...shown] = example.split("\n");
        expect(shell(`exec 2>&1; ${command}`, directory).stdout, command).toBe(shown.join("\n"));
      }
    }
  },
);

const usesLibrary = (code) => code.includes('from "knightroute"');

test.each(pages.filter(({ text }) => blocksOf(text).some(({ code }) => usesLibrary(code))))(
  "the programs in $path print what is shown",
  ({ text }) => {
    const blocks = blocksOf(text);
    for (const [index, { code }] of blocks.entries()) {
      if (!usesLibrary(code)) continue;
      expect(blocks[index + 1]?.language, `its output follows ${code}`).toBe("text");
      // Inside the checkout, the package's name leads to its own `exports`.
      const options = { input: code, encoding: "utf8", env: {} };
      const { stdout, stderr } = spawnSync(process.execPath, ["--input-type=module"], options);
      expect(stdout + stderr, code).toBe(blocks[index + 1].code.replaceAll("\r", ""));
    }
  },
);
