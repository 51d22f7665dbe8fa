// The parts of the page that are fetched when they are first needed. Nothing else imports their code.

export function part<Module>(load: () => Promise<Module>): () => Promise<Module> {
  return () =>
    load().catch((cause) => {
      throw new Error("A part of the page did not arrive. Reload the page to fetch it.", { cause });
    });
}

export const fetchReader = part(() => import("./reader.js"));
export const fetchWorker = part(() => import("../core/worker.js"));
