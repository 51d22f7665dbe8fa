// The program of a first course: recursion on a numbered grid, with two arrays of moves.
export const DX = [2, 1, -1, -2, -2, -1, 1, 2];
export const DY = [1, 2, 2, 1, -1, -2, -2, -1];

/** The advances that it takes to find a tour from a corner of a square board. */
export function advancesByRecursion(side: number): number {
  const grid = Array.from({ length: side }, () => new Array<number>(side).fill(0));
  let advances = 0;

  function solve(x: number, y: number, step: number): boolean {
    if (step === side * side) return true;
    for (let move = 0; move < 8; move++) {
      const nextX = x + DX[move];
      const nextY = y + DY[move];
      if (nextX < 0 || nextX >= side || nextY < 0 || nextY >= side || grid[nextX][nextY]) continue;
      grid[nextX][nextY] = step + 1;
      advances++;
      if (solve(nextX, nextY, step + 1)) return true;
      grid[nextX][nextY] = 0;
    }
    return false;
  }

  grid[0][0] = 1;
  solve(0, 0, 1);
  return advances;
}
