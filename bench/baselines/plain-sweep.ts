// The frontier sweep for closed tours as one would first write it: states as strings in a Map, and
// BigInts. Its frontier is as narrow as the product's, and it drops a state when a square of the
// frontier has too few neighbours left. It has neither the further look-ahead nor the mirror.
const JUMPS = [1, -1].flatMap((sign) => [
  [sign, 2],
  [sign, -2],
  [2 * sign, 1],
  [2 * sign, -1],
]);
const FULL = 0xff;

/** The neighbours of each square, with squares numbered by their turn. */
function listNeighbours(width: number, height: number): number[][] {
  const columns = Array.from({ length: width }, (_, x) => x);
  const order = [...columns.filter((x) => x % 2 === 0), ...columns.filter((x) => x % 2).reverse()];
  return Array.from({ length: width * height }, (_, square) =>
    JUMPS.map(([dx, dy]) => [order[square % width] + dx, Math.floor(square / width) + dy])
      .filter(([x, y]) => x >= 0 && x < width && y >= 0 && y < height)
      .map(([x, y]) => y * width + order.indexOf(x)),
  );
}

/** The undirected closed tours of a plain board of fewer than 255 squares. */
export function plainSweep(width: number, height: number): bigint {
  const neighbours = listNeighbours(width, height);
  const squares = neighbours.length;
  // The other end of each square's strand: itself while it has no move, and FULL once it has two.
  const mates = neighbours.map((_, square) => square);
  let frontier: number[] = [];
  let states = new Map([["", 1n]]);
  let tours = 0n;

  for (let square = 0; square < squares; square++) {
    const later = neighbours.map((all) => all.filter((other) => other > square));
    const nextFrontier = [...new Set([...frontier, ...later[square]])].filter((s) => s !== square);
    const nextStates = new Map<string, bigint>();
    const needs = (other: number): number =>
      mates[other] === FULL ? 0 : mates[other] === other ? 2 : 1;
    const isStarved = (other: number): boolean => {
      let missing = needs(other);
      for (const partner of later[other]) if (missing > 0 && mates[partner] !== FULL) missing--;
      return missing > 0;
    };

    const addMoves = (firstChoice: number, ways: bigint): void => {
      if (mates[square] === FULL) {
        if (nextFrontier.some(isStarved)) return;
        const key = String.fromCharCode(...nextFrontier.map((other) => mates[other]));
        nextStates.set(key, (nextStates.get(key) ?? 0n) + ways);
        return;
      }
      for (let choice = firstChoice; choice < later[square].length; choice++) {
        const target = later[square][choice];
        const [squareEnd, targetEnd] = [mates[square], mates[target]];
        if (targetEnd === FULL) continue;
        if (squareEnd === target) {
          if (mates.every((mate, s) => s <= square || s === target || mate === FULL)) tours += ways;
          continue;
        }
        mates[square] = mates[target] = FULL;
        mates[squareEnd] = targetEnd;
        mates[targetEnd] = squareEnd;
        addMoves(choice + 1, ways);
        mates[squareEnd] = square;
        mates[targetEnd] = target;
        mates[square] = squareEnd;
        mates[target] = targetEnd;
      }
    };

    for (const [key, ways] of states) {
      for (let place = 0; place < key.length; place++) {
        mates[frontier[place]] = key.charCodeAt(place);
      }
      addMoves(0, ways);
    }
    frontier = nextFrontier;
    states = nextStates;
  }
  return tours;
}
