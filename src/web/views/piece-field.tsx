import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import {
  describeLeaps,
  describePiece,
  NAMED_PIECES,
  type Piece,
  readPiece,
} from "../../core/boards.js";
import { capitalised, pieceOfText } from "../names.js";
import { usePart } from "../state.js";
import { Choice, type Options } from "./controls.js";
import { useFieldText } from "./hooks.js";

const OWN = "own";
const CHOICES: Options<string> = [
  ...Object.keys(NAMED_PIECES).map((name) => [name, capitalised(name)] as const),
  [OWN, "Own leap"],
];
/** For a longer leap, the picture's squares would be a blur. */
const LONGEST_CHEQUERED_LEAP = 6;

interface Props {
  readonly value: Piece | undefined;
  readonly onChange: (piece: Piece | undefined) => void;
  /** What to call no piece. Without it, one has to be chosen. */
  readonly none?: string;
}

/** Chooses a piece by its name or its leap. It belongs in a row that wraps. */
export function PieceField({ value: piece, onChange, none }: Props): JSX.Element {
  // A leap that turns out to have a name must not take away the field that it was typed in.
  const [wantsOwn, setWantsOwn] = useState(false);
  useLayoutEffect(() => setWantsOwn(false), [usePart("jumps")]);
  const isOwn = wantsOwn || piece?.name === null;

  function take(next: Piece | undefined): void {
    if (next?.id !== piece?.id) onChange(next);
  }

  function choose(name: string | undefined): void {
    setWantsOwn(name === OWN);
    if (name !== OWN) take(name ? readPiece(name) : undefined);
  }

  function takeLeap(next: Piece): void {
    setWantsOwn(true);
    take(next);
  }

  return (
    <>
      <div class="piece">
        <Choice
          label="Piece"
          value={isOwn ? OWN : (piece?.name ?? undefined)}
          options={none ? [[undefined, none], ...CHOICES] : CHOICES}
          onChange={choose}
        />
        {piece && <MovesPicture piece={piece} />}
      </div>
      {isOwn && <LeapField piece={piece} onChange={takeLeap} />}
    </>
  );
}

function LeapField(props: { piece?: Piece; onChange: (piece: Piece) => void }): JSX.Element {
  const { piece, onChange } = props;
  const text = piece?.leaps.map((leap) => leap.join(", ")).join(" + ") ?? "";
  const field = useFieldText<HTMLInputElement>(text);
  const [fault, setFault] = useState("");
  // A new address puts the piece's own leap back in the field.
  useLayoutEffect(() => void (field.current?.value === text && setFault("")), [usePart("params")]);

  function showFault(message: string): void {
    // At once, since Enter goes on to submit the form.
    field.current?.setCustomValidity(message);
    setFault(message);
  }

  useLayoutEffect(() => field.current?.setCustomValidity(fault), [fault]);

  function read(typed: string): void {
    const reading = pieceOfText(typed);
    showFault(reading.fault ?? "");
    if (reading.piece) onChange(reading.piece);
  }

  return (
    <div class="field leap">
      <label class="field">
        Leap, in squares each way
        <input
          ref={field}
          placeholder="2, 5"
          spellcheck={false}
          autocapitalize="off"
          aria-invalid={fault !== ""}
          onInput={() => showFault("")}
          onChange={({ currentTarget }) => read(currentTarget.value)}
        />
      </label>
      {fault && (
        <p class="remark" role="alert">
          {fault} The piece is unchanged.
        </p>
      )}
    </div>
  );
}

/** The squares that a piece can reach from the middle one. A unit is a square. */
function MovesPicture({ piece }: { piece: Piece }): JSX.Element {
  const { moves, dx, dy, reach } = piece;
  const radius = Math.max(0.36, reach / 7);
  const half = reach + Math.max(0.5, 1.5 * radius);
  const side = reach <= LONGEST_CHEQUERED_LEAP ? 2 * reach + 1 : 0;
  // A side is odd, so every other square in reading order is dark.
  const chequer = Array.from({ length: Math.ceil(side ** 2 / 2) }, (_, i) => {
    const [x, y] = [(2 * i) % side, Math.floor((2 * i) / side)];
    return `M${x - reach - 0.5} ${y - reach - 0.5}h1v1h-1z`;
  });
  return (
    <svg class="moves" role="img" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`}>
      <title>{`The ${describePiece(piece)} moves ${describeLeaps(piece)}.`}</title>
      <path class="chequer" d={chequer.join("")} />
      <path class="spokes" d={moves.map((move) => `M0 0L${dx[move]} ${-dy[move]}`).join("")} />
      {moves.map((move) => (
        <circle key={move} cx={dx[move]} cy={-dy[move]} r={radius} />
      ))}
    </svg>
  );
}
