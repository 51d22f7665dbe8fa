// Reads a hint's sentence as a player would, and checks each thing that it says by listing routes.
import { freeSquares } from "./brute-force.js";
import { numberings } from "./numberings.js";
import { movesOf } from "./pieces.js";

const nameOf = ({ x, y }) => String.fromCharCode(96 + x) + y;
const squareOf = (name) => ({ x: name.charCodeAt(0) - 96, y: Number(name.slice(1)) });
const entriesIn = (text) =>
  [...text.matchAll(/(\d+) on ([a-z]\d+)/g)].map(([, step, name]) => [Number(step), name]);
const itemsOf = (text) => text.split(/, | and | or /);
const isSameSet = (a, b) => String([...new Set(a)].sort()) === String([...new Set(b)].sort());

/** What a player can see of a puzzle, with some more numbers written in. */
function view(puzzle, more = []) {
  const { board, closed, clues } = puzzle;
  const squares = freeSquares(board).map(nameOf);
  const count = squares.length;
  const at = new Map([...clues.map(({ step, square }) => [step, nameOf(square)]), ...more]);
  const taken = new Set(at.values());
  const moves = movesOf(board.piece.leaps);
  const neighbours = new Map(
    squares.map((name) => {
      const { x, y } = squareOf(name);
      const near = moves.map(([dx, dy]) => nameOf({ x: x + dx, y: y + dy }));
      return [name, near.filter((other) => squares.includes(other))];
    }),
  );
  const wrap = (step) => (closed ? ((step - 1 + count) % count) + 1 : step);
  const isMissing = (step) => step >= 1 && step <= count && !at.has(step);
  const missing = squares.map((_, i) => i + 1).filter(isMissing);

  /** The missing numbers round one, and the written ones at its ends. */
  function gap(step) {
    let first = step;
    while (isMissing(wrap(first - 1))) first = wrap(first - 1);
    const steps = [first];
    while (isMissing(wrap(steps.at(-1) + 1))) steps.push(wrap(steps.at(-1) + 1));
    return { steps, from: wrap(first - 1), to: wrap(steps.at(-1) + 1) };
  }

  /** Every way to fill one gap by itself, as the square of each number. */
  const known = new Map();
  function routes(step) {
    const { steps, from, to } = gap(step);
    if (known.has(steps[0])) return known.get(steps[0]);
    const found = [];
    (function extend(path) {
      const last = path.at(-1) ?? at.get(from);
      if (path.length < steps.length) {
        for (const next of last ? neighbours.get(last) : squares)
          if (!taken.has(next) && !path.includes(next)) extend([...path, next]);
      } else if (!at.has(to) || neighbours.get(last).includes(at.get(to)))
        found.push(new Map(steps.map((each, i) => [each, path[i]])));
    })([]);
    known.set(steps[0], found);
    return found;
  }

  /** The first missing number of the gap that a phrase names, if it names one rightly. */
  const gapNamed = (phrase) =>
    missing.find((step) => {
      const { steps, from, to } = gap(step);
      const ends = [from, to].filter((end) => at.has(end));
      const [start, end] = [
        at.has(from) ? ` from ${from} on ${at.get(from)}` : "",
        at.has(to) ? ` to ${to} on ${at.get(to)}` : "",
      ];
      const length = steps.length - 1 + ends.length;
      return (
        phrase ===
        `route of ${length} move${length === 1 ? "" : "s"} over empty squares${start}${end}`
      );
    });
  const placesFor = (step) => routes(step).map((route) => route.get(step));
  const numbersFor = (name) => missing.filter((step) => placesFor(step).includes(name));
  const beside = (step) => [wrap(step - 1), wrap(step + 1)];
  return {
    at,
    taken,
    count,
    neighbours,
    isMissing,
    beside,
    gap,
    routes,
    gapNamed,
    placesFor,
    numbersFor,
  };
}

/** Whether the options of a number, or of a square, are all that it has, and all fail but those that are kept. */
function areRuledOut(puzzle, before, subject, options, outcomes, kept = []) {
  const seen = view(puzzle, before);
  const isNumber = /^\d/.test(subject);
  const possible = isNumber
    ? seen.placesFor(Number(subject))
    : seen.numbersFor(subject).map(String);
  const failed = outcomes.split(/; (?![^(]*\))/).flatMap((clause) => {
    const [, names, outcome] = /^(.*?) (would .*)$/.exec(clause);
    const entryOf = (option) => (isNumber ? [Number(subject), option] : [Number(option), subject]);
    return itemsOf(names).filter((option) =>
      failsAsSaid(puzzle, [...before, entryOf(option)], outcome),
    );
  });
  return possible.every((one) => options.includes(one)) && isSameSet([...kept, ...failed], options);
}

function failsAsSaid(puzzle, pencilled, outcome) {
  const [, forced = "", left] = /^would (?:force (.*?), and )?leave (.*)$/.exec(outcome);
  const written = [...pencilled];
  for (const [step, name] of entriesIn(forced)) {
    const { placesFor, numbersFor } = view(puzzle, written);
    const isOnlyPlace = placesFor(step).every((other) => other === name);
    if (!isOnlyPlace && numbersFor(name).some((other) => other !== step)) return false;
    written.push([step, name]);
  }
  const cases = /^(\w+) only (.*?) \((.*)\)$/.exec(left);
  if (cases) return areRuledOut(puzzle, written, cases[1], itemsOf(cases[2]), cases[3]);
  const [, fault] = /^no (.*)$/.exec(left);
  const seen = view(puzzle, written);
  if (fault.startsWith("route")) return seen.routes(seen.gapNamed(fault)).length === 0;
  if (fault.startsWith("number")) {
    const name = fault.split(" ").at(-1);
    return !seen.taken.has(name) && seen.numbersFor(name).length === 0;
  }
  const [[step, name]] = entriesIn(fault);
  const [before, after] = seen.beside(step).map((other) => {
    if (seen.isMissing(other)) return seen.placesFor(other);
    return seen.at.has(other) ? [seen.at.get(other)] : [`beyond ${other}`];
  });
  return seen.at.get(step) === name && !before.some((a) => after.some((b) => a !== b));
}

/** The kind of a hint's sentence if all that it says is true, and otherwise false. */
export function kindIfTrue(puzzle, { step, square, reason }) {
  const name = nameOf(square);
  const seen = view(puzzle);
  const { at, taken, neighbours, isMissing, beside, placesFor, numbersFor } = seen;
  const isOwnGap = (phrase) => seen.gapNamed(phrase) === Math.min(...seen.gap(step).steps);
  const said = (pattern) => new RegExp(`^${pattern}\\.$`).exec(reason)?.slice(1);
  const opening = `${step} goes on ${name}`;

  let parts = said(`${opening}, the only empty square that is one move from (.*)`);
  if (parts) {
    const anchors = entriesIn(parts[0]);
    const shared = [...neighbours.keys()].filter(
      (other) => !taken.has(other) && anchors.every(([, on]) => neighbours.get(on).includes(other)),
    );
    const areBeside = anchors.every(
      ([other, on]) => at.get(other) === on && beside(step).includes(other),
    );
    return areBeside && isSameSet(shared, [name]) && "neighbours";
  }
  parts = said(
    `${opening}, which needs a way in and a way out and has only (.*) left, and ${step} is the only number missing next to (.*)`,
  );
  if (parts) {
    const stepOn = new Map([...at].map(([other, on]) => [on, other]));
    const ways = neighbours
      .get(name)
      .filter((on) => !taken.has(on) || beside(stepOn.get(on)).some(isMissing));
    const [[anchor, on]] = entriesIn(parts[1]);
    const isInner = puzzle.closed || (at.has(1) && at.has(seen.count));
    const isNext = at.get(anchor) === on && isSameSet(beside(anchor).filter(isMissing), [step]);
    const areWays = ways.length === 2 && ways.includes(on) && isSameSet(ways, itemsOf(parts[0]));
    return isInner && isNext && areWays && "dead end";
  }
  parts = said(`Every (.*) has ${step} on ${name}`);
  if (parts) return isOwnGap(parts[0]) && isSameSet(placesFor(step), [name]) && "routes";
  parts = said(
    `${opening}, as no other missing number can get there: only a (.*) can take it in, and only as ${step}`,
  );
  if (parts) return isOwnGap(parts[0]) && isSameSet(numbersFor(name), [step]) && "every gap";

  parts = said(
    `${opening}, but the proof is too long for a hint: start by trying (.*), which leads only to dead ends`,
  );
  if (parts) {
    const [[other, on]] = entriesIn(parts[0]);
    const isRival = (other === step) !== (on === name) && isMissing(other) && !taken.has(on);
    const clues = [...puzzle.clues, { step: other, square: squareOf(on) }];
    return isRival && numberings({ ...puzzle, clues }).length === 0 && "search";
  }

  parts = said(
    `${opening}: (?:a (.*) can have it nowhere but (.*?)|no number but (.*) can get there), and (.*)`,
  );
  if (!parts) return false;
  const [route, places, numbers, outcomes] = parts;
  const [subject, own] = route ? [String(step), name] : [name, String(step)];
  const isProved = areRuledOut(puzzle, [], subject, itemsOf(places ?? numbers), outcomes, [own]);
  const kind = reason.includes("(") ? "cases" : "trial";
  return (!route || isOwnGap(route)) && isProved && kind;
}
