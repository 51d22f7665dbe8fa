import type { JSX } from "preact";
import { MAX_SIDE, SYMMETRIES } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { browse } from "../actions/gallery.js";
import { linkTo } from "../navigation.js";
import { modelsOf } from "../operations/gallery.js";
import { ORDERS } from "../params.js";
import { usePart } from "../state.js";
import { Button, Choice, NumberField, optionsOf } from "./controls.js";
import { useBinding } from "./hooks.js";
import { Notice } from "./outcome.js";
import { PieceField } from "./piece-field.js";
import { Shelf, TourLink } from "./shelf.js";

const ANY = [undefined, "Any"] as const;

const KINDS = [ANY, ["closed", "Closed"], ["open", "Open"]] as const;
const HOLES = [ANY, ["with", "With"], ["without", "Without"]] as const;
const MAGIC = [ANY, ["yes", "Yes"], ["no", "No"]] as const;
const SYMMETRY_NAMES = [ANY, ...optionsOf(SYMMETRIES)];
const ORDER_NAMES = optionsOf(ORDERS);

export function Gallery(): JSX.Element {
  const { page } = usePart("loaded");
  const { shape } = usePart("params");
  const absent =
    shape && page === null ? (
      <Notice title="The tour with this shape is no longer stored">
        <a href={linkTo({ view: "gallery" })}>Show all tours</a>
      </Notice>
    ) : (
      <Notice tone="busy" title="Loading tours…" />
    );
  return (
    <>
      <Filters />
      <Shelf list={page} noun="tour" absent={absent} empty={<Empty />}>
        {(tour) => <TourLink tour={tour} />}
      </Shelf>
    </>
  );
}

function Filters(): JSX.Element {
  const params = usePart("params");
  const { page } = usePart("loaded");
  const { blocked } = params;
  const [model] = modelsOf(params);
  const side = { min: 1, max: MAX_SIDE, placeholder: "Any" };
  const bind = useBinding(browse);
  // A filter on the board replaces the one exact board that an address may ask for.
  const bindBoard = useBinding((changes) => browse({ ...changes, blocked: [] }));
  return (
    <>
      <div class="row wrap filters">
        <NumberField label="Width" {...side} {...bindBoard("onlyWidth")} />
        <NumberField label="Height" {...side} {...bindBoard("onlyHeight")} />
        <PieceField none="Any" {...bindBoard("onlyPiece")} />
        <Choice label="Kind" options={KINDS} {...bind("kind")} />
        <Choice label="Holes" options={HOLES} {...bindBoard("holes")} />
        <Choice label="Symmetry" options={SYMMETRY_NAMES} {...bind("onlySymmetry")} />
        <Choice label="Magic" options={MAGIC} {...bind("magic")} />
        <Choice label="Order" options={ORDER_NAMES} {...bind("order")} />
      </div>
      {model && page !== null && (
        <p>
          Only tours with the shape of <a href={linkTo({ view: "tour", tour: model })}>this one</a>,
          however turned, mirrored, reversed or started.{" "}
          <Button class="link" onClick={() => browse({ shape: undefined })}>
            Any shape
          </Button>
        </p>
      )}
      {blocked.length > 0 && (
        <p>
          Only tours of one board with {counted(blocked.length, "hole")}.{" "}
          <Button class="link" onClick={() => browse({ holes: undefined, blocked: [] })}>
            Any holes
          </Button>
        </p>
      )}
    </>
  );
}

function Empty(): JSX.Element {
  const params = usePart("params");
  const all = linkTo({ view: "gallery" });
  return linkTo({ ...params, order: "NEWEST" }) !== all ? (
    <Notice title="No tour matches these filters">
      <a href={all}>Show all tours</a>
    </Notice>
  ) : (
    <Notice title="No tours here yet">
      <p>
        <a href={linkTo({ view: "tour" })}>Find one</a>, or paste one or drop its file on this page.
      </p>
    </Notice>
  );
}
