import type { Board } from "../board/board.js";
import { type MoveTable, moveTable } from "../board/move-table.js";

/** What searches on one board share: two bytes a square, for as long as the board itself lives. */
export interface Workspace extends MoveTable {
  /** Scratch space, a byte a square. A search has to leave it all zero, as it found it. */
  readonly marks: Uint8Array;
}

const workspaces = new WeakMap<Board, Workspace>();

export function hasWorkspace(board: Board): boolean {
  return workspaces.has(board);
}

export function workspaceOf(board: Board): Workspace {
  let workspace = workspaces.get(board);
  if (!workspace) {
    const table = moveTable(board);
    workspace = { ...table, marks: new Uint8Array(table.legal.length) };
    workspaces.set(board, workspace);
  }
  return workspace;
}
