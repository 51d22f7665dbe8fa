// The built command, run as a real process.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";

export const MAIN = fileURLToPath(new URL("../../dist/knightroute.cjs", import.meta.url));

/** Only the given settings reach the process: a developer's own DATABASE_URL must not. */
export function launch(args, settings = {}, main = MAIN, wrapper = []) {
  const env = { PATH: process.env.PATH, SystemRoot: process.env.SystemRoot, ...settings };
  const [program, ...rest] = [...wrapper, process.execPath, main, ...args];
  const child = spawn(program, rest, { env });
  const output = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (chunk) => {
      output[name] += chunk;
    });
  }
  const exited = once(child, "close").then(([code]) => ({ code, ...output }));
  return {
    child,
    output,
    exited,
    stop(signal = "SIGTERM") {
      child.kill(signal);
      return exited;
    },
    printed: (pattern) =>
      new Promise((resolve, reject) => {
        child.stdout.on("data", () => {
          const match = pattern.exec(output.stdout);
          if (match) resolve(match);
        });
        exited.then(({ stderr }) => reject(new Error(`The process ended early:\n${stderr}`)));
      }),
    logLines: () => output.stderr.split("\n").filter(Boolean).map(JSON.parse),
  };
}

export async function launchServer(settings, args = [], main = MAIN) {
  const server = launch(["serve", ...args], { PORT: "0", ...settings }, main);
  const [url] = await server.printed(/http:\/\/[^/\s]+/);
  return { ...server, url };
}

/** Workers alone, with a port for their health and metrics. */
export async function launchWorker(settings, main = MAIN) {
  const worker = launch(["worker"], { WORKER_PORT: "0", ...settings }, main);
  const [url] = await worker.printed(/http:\/\/[^/\s]+/);
  return { ...worker, url };
}

/** The setting that moves a process's `Date.now()` forwards, or backwards if negative. */
export function shiftedClock(seconds) {
  const code = `const now = Date.now; Date.now = () => now() + ${seconds * 1000};`;
  return { NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` };
}

/** The one line with which a start is refused. */
export async function refusedStart(settings) {
  const server = launch(["serve"], { PORT: "0", ...settings });
  server.printed(/is ready/).then(
    () => server.stop(),
    () => {},
  );
  const { code, stderr } = await server.exited;
  const lines = stderr.trimEnd().split("\n");
  if (code === 1 && lines.length === 1) return lines[0];
  throw new Error(`Expected one line and the code 1, but got ${code}:\n${stderr}`);
}
