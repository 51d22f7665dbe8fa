// Right texts of many forms. Each form writes its facts through `say`, so that a test can falsify
// exactly one of them.
import { squareName } from "../../src/core/knight/board/square.js";

const NOTATIONS = {
  name: (square) => squareName(square),
  "pair from 0": ({ x, y }) => `(${x - 1}, ${y - 1})`,
  "pair from 1": ({ x, y }) => `[${x},${y}]`,
  "bare pair": ({ x, y }) => `${x - 1} ${y - 1}`,
  record: ({ x, y }) => `{"x": ${x}, "y": ${y}}`,
};
const matrixPair = ({ x, y }, { height }) => `(${height - y}, ${x - 1})`;
const index = ({ x, y }, { width }) => String((y - 1) * width + x - 1);

/** `own(i)` is the square of step i in the list's own notation, and `i` counts from 0. */
const RECORDS = {
  plain: ({ own }, i) => own(i),
  numbered: ({ own, step }, i) => `${step(i + 1)}. ${own(i)}`,
  "from step 0": ({ own, step }, i) => `Step ${step(i)}: ${own(i)}`,
  "number last": ({ own, step }, i) => `${own(i)} is step ${step(i + 1)}`,
  logged: ({ own, step }, i) => `12:00:${10 + (i >> 3)} INFO move ${step(i + 1)}: ${own(i)}`,
  "with a degree": ({ own, step }, i) => `${step(i + 1)}: ${own(i)} degree ${(i * i + 3) % 7}`,
  moves: ({ own }, i) => i > 0 && `${own(i - 1)} -> ${own(i)}`,
  "numbered moves": ({ own, step }, i) =>
    i > 0 && `Hop ${step(i)}: from ${own(i - 1)} to ${own(i)}`,
  "with a name": ({ own, step, square }, i) =>
    `Step ${step(i + 1)}: ${own(i)} = ${square(i, squareName)}`,
  "with a matrix's pair": ({ own, square }, i) => `${own(i)} at ${square(i, matrixPair)}`,
  "with an index": ({ own, square }, i) => `${own(i)} cell ${square(i, index)}`,
};
/** These would name each square twice in one notation. */
const repeats = (record, notation) =>
  (record === "with a name" && notation === "name") ||
  (record === "with a matrix's pair" && notation !== "name");

const rows = ({ tour, step }, write) =>
  Array.from({ length: tour.height }, (_, row) =>
    write(
      Array.from({ length: tour.width }, (_, column) =>
        step(1 + tour.squares.findIndex(({ x, y }) => x === column + 1 && y === tour.height - row)),
      ),
      row,
    ),
  ).join("\n");

const BODIES = [
  ...Object.entries(NOTATIONS).flatMap(([notation, write]) =>
    Object.entries(RECORDS)
      .filter(([record]) => !repeats(record, notation))
      .flatMap(([record, line]) =>
        ["\n", "; "].map((link) => ({
          name: `${notation}, ${record}, ${JSON.stringify(link)}`,
          notation: write,
          write: (say) =>
            say.tour.squares
              .map((_, i) => line({ ...say, own: (step) => say.square(step, write) }, i))
              .filter(Boolean)
              .join(link),
        })),
      ),
  ),
  ...Object.entries({
    grid: (say) => rows(say, (cells) => cells.join(" ")),
    "grid with an axis": (say) => rows(say, (cells, row) => `${row} | ${cells.join(" ")}`),
    "nested grid": (say) => `[${rows(say, (cells) => `[${cells}],`)}]`,
    CSV: ({ tour, step, square }) =>
      `step,x,y\n${tour.squares.map((_, i) => `${step(i + 1)},${square(i, ({ x, y }) => [x, y])}`).join("\n")}`,
    indexes: ({ tour, square }) => tour.squares.map((_, i) => square(i, index)).join(" "),
  }).map(([name, write]) => ({
    name,
    write,
    notation: name === "CSV" ? NOTATIONS["pair from 1"] : squareName,
  })),
];

const FRAMES = {
  bare: (body) => body,
  "a size": (body, { side }) => `Board size: ${side("width")}x${side("height")}\n${body}`,
  prompts: (body, { side }) =>
    `Enter the width: ${side("width")}\nEnter the height: ${side("height")}\n\n${body}`,
  "a start": (body, { start }) => `Starting at ${start()}\nSolution:\n${body}\nDone.`,
  "a footer": (body, { side, start }) =>
    `${body}\n\nToured the ${side("width")} by ${side("height")} board, start: ${start()}`,
};

export const WRITTEN_FORMS = BODIES.flatMap(({ name, write, notation }) =>
  Object.entries(FRAMES).map(([frame, wrap]) => ({
    name: `${name}, with ${frame}`,
    /** `lie` is the number of the fact to falsify, and `by` says by how much. */
    write(tour, lie = -1, by = 0) {
      const facts = [];
      const tell = (kind, truth, falsehood) => (facts.push(kind) - 1 === lie ? falsehood : truth);
      const { width, height, squares } = tour;
      const elsewhere = (i) => squares[(i + 1 + (by % (squares.length - 1))) % squares.length];
      const offBoard = (i) => ({ ...squares[i], y: height + 1 });
      const say = {
        tour,
        square: (i, as) =>
          as(tell("square", squares[i], by % 5 ? elsewhere(i) : offBoard(i)), tour),
        step: (n) => tell("step", n, (n + 1 + (by % squares.length)) % (squares.length + 2)),
        side: (side) => tell("size", tour[side], Math.max(width, height) + 1 + (by % 3)),
        // Tours start in a corner, and no numbering puts one on c3.
        start: () => notation(tell("start", squares[0], { x: 3, y: 3 })),
      };
      return { text: wrap(write(say), say), facts };
    },
  })),
);
