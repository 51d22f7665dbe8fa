// What the game asks of the worker form. It is the same in Node and in the page.
import { Refusal } from "knightroute-core";
import { allTours, countTours, findTour, nextMoves } from "knightroute-core/worker";

const lettersOf = (bytes) => String.fromCharCode(...bytes);

export async function play() {
  const controller = new AbortController();
  // A search of many minutes, which is aborted by a timer once it is under way.
  const aborted = await findTour({
    board: { width: 100 },
    minimize: "TURNS",
    effort: 100,
    timeLimitSeconds: 3600,
    signal: controller.signal,
    onProgress: () => setTimeout(() => controller.abort()),
  }).catch((error) => error.name);

  const { tour } = await findTour({ board: { width: 6 }, start: "c3" });
  const moves = await nextMoves({ board: { width: 4, height: 3 }, prefix: ["a1"] });
  let listed = 0;
  for await (const each of allTours({ board: { width: 5 }, start: "c3" }))
    listed += each.stepAt("c3");
  return {
    aborted,
    step: tour.stepAt("c3"),
    pictures: [lettersOf(tour.png().subarray(1, 4)), lettersOf(tour.gif().subarray(0, 3))],
    moves: moves.map(({ outcome }) => outcome),
    listed,
    counted: String((await countTours({ board: { width: 6 }, closed: true })).undirected),
    refused: await findTour({ start: "j9" }).catch(
      (error) => error instanceof Refusal && error.code,
    ),
  };
}
