// The embedded database runs one statement at a time and cannot cancel it, so no statement may read
// a list of unknown length. A scan reads its list in stretches, each a statement that takes a turn
// and is paid for. The first is short, so that the lists of a whole page can share one statement.
// If that does not settle the question, a shortcut with few rows may. Otherwise it reads on in order.
import type { AccountParts } from "./account-parts.js";
import type { Prisma } from "./generated/client.js";
import { fromJson } from "./json-rows.js";
import type { Direction, KeyRange, Listing, ListOrder } from "./listing.js";
import { oneRow, WHOLE_TURN } from "./meter.js";
import {
  allOf,
  type Source,
  type Survey,
  selectAll,
  selectFirst,
  selectInOrder,
  selectPage,
  selectSurvey,
  selectSurveyAndPage,
  selectTally,
  within,
} from "./sql/scans.js";

/** A page first reads this many rows for each one that it needs. */
const LOOK_AHEAD = 25;
/** A count first reads this part of the longest stretch. */
const FIRST_SHARE = 1 / 100;
/** A shortcut is read in one statement, so it has to stay under both of these. */
const SHORTCUT = { rows: 20_000, work: 1_000_000 };
/** In squares searched: planning a statement, and the look at an index that its rows do not show. */
const WORK_PER_STATEMENT = 10_000;
/** The price of a page includes this much. */
const PREPAID_WORK = 200_000;

/** The rows of a page come with their notes, so a turn holds few of them. */
const pageShare = (take: number): number => oneRow() + take / 1000;

/** What one statement reads: the first `size` of some `rows`, or all of them. */
interface Stretch {
  readonly rows: Prisma.Sql;
  readonly size?: number;
  /** What a row of the list meets. */
  readonly wanted: Prisma.Sql;
  readonly share: number;
}

const rowsOf = ({ rows, size }: Stretch): Prisma.Sql =>
  size ? selectFirst(rows, size) : selectAll(rows);

/** Finds and counts the rows of one list, for one request. */
export class Scan {
  readonly #parts: Pick<AccountParts, "meter" | "read">;
  #prepaid: number;

  constructor(parts: Pick<AccountParts, "meter" | "read">, prepaid = PREPAID_WORK) {
    this.#parts = parts;
    this.#prepaid = prepaid;
  }

  /** Each row gains the fields of `shared`. */
  listing<Row, Key>(
    order: ListOrder<NoInfer<Row>, Key>,
    source: Source,
    shared?: Partial<Row>,
  ): Listing<Row, Key> {
    return {
      ...order,
      find: async (...page) =>
        (await this.find<Row>(source, ...page)).map((row) => ({ ...row, ...shared })),
      count: (range) => this.count(source, range),
    };
  }

  /** The first rows of a range. */
  async find<Row>(
    source: Source,
    range: KeyRange<unknown>,
    direction: Direction,
    take: number,
  ): Promise<Row[]> {
    if (!source.check) {
      const stretch = selectFirst(selectInOrder(source, range, direction), take);
      const page = selectPage(source, stretch, direction, allOf([]), take);
      return this.#parts.read(pageShare(take), page);
    }
    const found: Row[] = [];
    await this.#walk(source, range, direction, LOOK_AHEAD * take, async (stretch) => {
      const select = selectSurveyAndPage(
        selectSurvey(source, rowsOf(stretch), direction),
        selectPage(source, rowsOf(stretch), direction, stretch.wanted, take - found.length),
      );
      const survey = await this.#survey<{ page: object[] }>(
        select,
        stretch.share + pageShare(take),
      );
      return found.push(...survey.page.map(fromJson<Row>)) < take ? survey : undefined;
    });
    return found;
  }

  async count(source: Source, range: KeyRange<unknown>): Promise<number> {
    let count = 0;
    const first = Math.ceil(FIRST_SHARE * source.mostRows);
    await this.#walk(source, range, "asc", first, async (stretch) => {
      const select =
        stretch.size && !source.check
          ? selectTally(source, stretch.rows, stretch.size)
          : selectSurvey(source, rowsOf(stretch), "asc", stretch.wanted);
      const survey = await this.#survey<{ matches: number }>(select, stretch.share);
      count += survey.matches;
      return survey;
    });
    return count;
  }

  pay(work: number): void {
    const covered = Math.min(work, this.#prepaid);
    this.#prepaid -= covered;
    this.#parts.meter.pay(work - covered);
  }

  /** `visit` reads a stretch. It gives its survey, or nothing if it needs no more. */
  async #walk(
    source: Source,
    range: KeyRange<unknown>,
    direction: Direction,
    firstSize: number,
    visit: (stretch: Stretch) => Promise<Survey | undefined>,
  ): Promise<void> {
    const { key, mostRows, check = allOf([]) } = source;
    let rest = range;
    async function readOn(size: number): Promise<boolean> {
      const rows = selectInOrder(source, rest, direction);
      const share = Math.max(oneRow(), size / mostRows);
      const survey = await visit({ rows, size, wanted: check, share });
      if (!survey || survey.rows < size) return false;
      const [from, after] = direction === "asc" ? ["gte", "gt"] : ["lte", "lt"];
      rest = { ...range, [from]: undefined, [after]: survey.last };
      return true;
    }

    if (!(await readOn(Math.min(firstSize, mostRows)))) return;
    for (const shortcut of source.shortcuts ?? []) {
      const some = selectFirst(shortcut, SHORTCUT.rows);
      const { rows, work } = await this.#survey(selectSurvey(source, some, direction), WHOLE_TURN);
      if (rows === 0) return;
      if (rows === SHORTCUT.rows || work > SHORTCUT.work) continue;
      const wanted = allOf([...within(key, rest), check]);
      await visit({ rows: shortcut, wanted, share: WHOLE_TURN });
      return;
    }
    while (await readOn(mostRows));
  }

  async #survey<More>(select: Prisma.Sql, share: number): Promise<Survey & More> {
    const [survey] = await this.#parts.read<Survey & More>(share, select);
    this.pay(WORK_PER_STATEMENT + survey.work);
    return survey;
  }
}
