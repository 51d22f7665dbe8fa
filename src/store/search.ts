// Finding part of a name or a note. An entry keeps its text in one letter case, and a hash of every
// run of one to three characters in it: its grams. An index of those finds the few entries that have
// all of a search's grams, and their text decides. Letter case is folded here and not in SQL, where
// it would depend on the server's locale, and the index needs no extension.
//
// The hashes are short, so entries share them. A key of its own would cost an entry some 40 bytes of
// the index, and a shared one costs one or two. In a script with thousands of characters, nearly
// every run would have its own.
import { hash } from "node:crypto";
import { crc32 } from "node:zlib";

const GRAM_COUNT = 8192;
const FNV_PRIME = 0x01000193;
/** More would hardly narrow a search, and each costs a look at the index. */
const MOST_SEARCH_GRAMS = 12;
/** Folded text has no small letters, so no search can match across this. */
const SEPARATOR = "x";

export interface Searchable {
  readonly searchText: string;
  readonly grams: number[];
}

interface Scope {
  readonly account: string;
  readonly name: string;
}

/**
 * Capitals, since a small sigma has two forms. Going down first brings ẞ to SS, as ß goes. Turkish
 * pairs İ with i and I with ı, so all four are one letter.
 */
function fold(text: string): string {
  return text.toLowerCase().toUpperCase().normalize().replaceAll("İ", "I");
}

/** Every entry of a collection has this gram, so that a search is not slowed by what others hold. */
function gramOfCollection({ account, name }: Scope): number {
  const digest = hash("sha256", `${account} ${name}`, "buffer").readUInt16BE();
  // A negative smallint, which no gram of a text is.
  return -1 - Math.floor(digest / 2);
}

function gramsOf(text: string, length: number, { account, name }: Scope): number[] {
  const seed = crc32(`${account} ${name}`);
  const grams = new Set<number>();
  for (let start = 0; start + length <= text.length; start++) {
    let mixed = seed;
    for (let at = start; at < start + length; at++) {
      mixed = Math.imul(mixed ^ text.charCodeAt(at), FNV_PRIME);
    }
    const bothHalves = mixed ^ (mixed >> 16);
    grams.add(bothHalves & (GRAM_COUNT - 1));
  }
  return [...grams];
}

/** The columns by which an entry is found. */
export function searchColumns(collection: Scope, name: string, note: string | null): Searchable {
  const searchText = fold(name) + SEPARATOR + fold(note ?? "");
  const grams = new Set([1, 2, 3].flatMap((length) => gramsOf(searchText, length, collection)));
  return { searchText, grams: [gramOfCollection(collection), ...grams] };
}

/** What those columns contain in an entry that matches. The longest runs narrow a search most. */
export function searchTerms(collection: Scope, search: string): Searchable {
  const searchText = fold(search);
  const grams = [3, 2, 1].flatMap((length) => {
    const all = gramsOf(searchText, length, collection);
    const stride = Math.ceil(all.length / MOST_SEARCH_GRAMS);
    return all.filter((_, index) => index % stride === 0);
  });
  return {
    searchText,
    grams: [gramOfCollection(collection), ...grams.slice(0, MOST_SEARCH_GRAMS)],
  };
}

/**
 * How many times over `strpos` may read a text. It compares from the end of the search, so one that
 * repeats its own ending, such as "baaaaaaa", nearly matches at every place of a text like it.
 */
export function passesOf({ searchText }: Searchable): number {
  const repeats = searchText.split(searchText.slice(-2)).length - 1;
  return Math.ceil(repeats / 4);
}
