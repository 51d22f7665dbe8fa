import type { JSX } from "preact";
import { MAX_SIDE, SYMMETRIES } from "../../core/boards.js";
import { counted } from "../../core/messages.js";
import { browse, lostShape } from "../actions/gallery.js";
import { linkTo } from "../navigation.js";
import { modelsOf } from "../operations/gallery.js";
import { ORDERS } from "../params.js";
import { usePart } from "../state.js";
import { Choice, Notice, NumberField, Outcome, optionsOf } from "./controls.js";
import { ListView, Shelf, TourLink } from "./shelf.js";

const ANY = [undefined, "Any"] as const;

const KINDS = [ANY, ["closed", "Closed"], ["open", "Open"]] as const;
const HOLES = [ANY, ["with", "With"], ["without", "Without"]] as const;
const MAGIC = [ANY, ["yes", "Yes"], ["no", "No"]] as const;
const SYMMETRY_NAMES = [ANY, ...optionsOf(SYMMETRIES)];
const ORDER_NAMES = optionsOf(ORDERS);

export function Gallery(): JSX.Element {
  const { page, error, busy } = usePart("loaded");
  const { shape } = usePart("params");
  const isLost = shape !== undefined && shape === lostShape.value;
  return (
    <ListView>
      <Filters />
      <Outcome>
        {isLost && (
          <Notice title="The tour with this shape is no longer stored">
            <a href={linkTo({ view: "gallery" })}>Show all tours</a>
          </Notice>
        )}
        {!page && !isLost && <Notice tone="busy" title="Loading tours…" />}
        {page?.nodes.length === 0 && !busy && <Empty />}
      </Outcome>
      {page && !error && (
        <Shelf list={page} noun="tour">
          {page.nodes.map((tour) => (
            <li key={tour.id}>
              <TourLink tour={tour} />
            </li>
          ))}
        </Shelf>
      )}
    </ListView>
  );
}

function Filters(): JSX.Element {
  const params = usePart("params");
  const { order, kind, holes, onlyWidth, onlyHeight, onlySymmetry, magic, blocked } = params;
  const [model] = modelsOf(params);
  const side = { min: 1, max: MAX_SIDE, placeholder: "Any" };
  return (
    <>
      <div class="row wrap filters">
        <NumberField
          label="Width"
          {...side}
          value={onlyWidth}
          onChange={(n) => browse({ onlyWidth: n, blocked: [] })}
        />
        <NumberField
          label="Height"
          {...side}
          value={onlyHeight}
          onChange={(n) => browse({ onlyHeight: n, blocked: [] })}
        />
        <Choice
          label="Kind"
          value={kind}
          options={KINDS}
          onChange={(next) => browse({ kind: next })}
        />
        <Choice
          label="Holes"
          value={holes}
          options={HOLES}
          onChange={(next) => browse({ holes: next, blocked: [] })}
        />
        <Choice
          label="Symmetry"
          value={onlySymmetry}
          options={SYMMETRY_NAMES}
          onChange={(next) => browse({ onlySymmetry: next })}
        />
        <Choice
          label="Magic"
          value={magic}
          options={MAGIC}
          onChange={(next) => browse({ magic: next })}
        />
        <Choice
          label="Order"
          value={order}
          options={ORDER_NAMES}
          onChange={(next) => browse({ order: next })}
        />
      </div>
      {model && params.shape !== lostShape.value && (
        <p>
          Only tours with the shape of <a href={linkTo({ view: "tour", tour: model })}>this one</a>,
          however turned, mirrored, reversed or started.{" "}
          <button type="button" class="link" onClick={() => browse({ shape: undefined })}>
            Any shape
          </button>
        </p>
      )}
      {blocked.length > 0 && (
        <p>
          Only tours of one board with {counted(blocked.length, "hole")}.{" "}
          <button
            type="button"
            class="link"
            onClick={() => browse({ holes: undefined, blocked: [] })}
          >
            Any holes
          </button>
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
