// Cuts any text into tokens, in one pass and with no object a token. It knows nothing of grids or
// lists, and refuses nothing: what it cannot place is a word.
import { numeral, quote } from "../../../common/words.js";

export const NUMBER = 1;
/** Letters and then digits, as in "e4". */
export const NAME = 2;
/** What a grid may have for a hole. This kind and those above it are the items of a tour. */
export const MARK = 3;
export const WORD = 4;
/** A word that recurs nearby, such as the key of a record. It serves as punctuation. */
export const FILLER = 5;
export const COLON = 6;
export const COMMA = 7;
export const BAR = 8;
export const TAB = 9;
export const OPEN = 10;
export const CLOSE = 11;
/** A whole line that is only drawn, such as "+--+--+". */
export const RULE = 12;
export const LINE_END = 13;
const [BLANK, DASH] = [0, 14];

export interface Tokens {
  readonly text: string;
  readonly kinds: Uint8Array;
  readonly offsets: Int32Array;
  readonly ends: Int32Array;
  readonly lines: Int32Array;
  /** A number's value, a name's row or a word's hash. */
  readonly values: Int32Array;
}

/** Longer numbers would not fit 31 bits. */
const LARGEST_NUMBER = 999_999_999;
const [FULL_STOP, ZERO, NINE] = [46, 48, 57];
/** Recent words are kept in a table of 2^SLOT_BITS slots, by a multiplicative hash. */
const [SLOT_BITS, HASH_FACTOR] = [10, 0x9e3779b1];
const HOLE_WORD = /(?:x{1,3}|null|none|nil|n\/?a|nan)\b(?!["']?[:=])/iy;
/** Longer columns lie past any board in memory. */
const SQUARE_NAME = /[a-z]{1,6}\d{1,9}(?!\d)/iy;
/** What a program prints for a square below the first row. */
const BELOW_BOARD = /[a-m]-[1-9](?![\w.])/y;
/** A move's number may be "12." or "12th", and numerical software writes 12.0 or 1.2e+01. */
const DECIMAL_TAIL = /st\b|[nr]d\b|th\b|(?:\.\d{0,30})?(?:e[+-]\d{1,3})?/iy;
/** Colour codes, with or without their escape, and line ends as a string literal spells them. */
const ESCAPES = /(?:\p{Cc}(?<!\s)|\^\[|\\(?:e|033|x1b|u001b))?\[[\d;]{0,20}[mK](?![a-z]{3})/gu;
/** A lone letter and a lone number, as in "('e', 4)", "E-4", "e_{4}" or "$E$4", are one name. */
const PARTED_NAME =
  /\b([a-w])(?:[$-]|_\{?|["']?, ?|["']? )(\d\d?)\b(?![,;| \t]+[-#.]?\d+\b[^.:)]|[ \t]*(?:[,;|]+[ \t]*)?[-#.] )/gi;
/** The tags of a table in HTML or BBCode, whose attributes are no part of a tour. */
const TABLE_TAG = /[<[](\/?(?:table|t[rdh]))\b[^<>[\]\n]{0,300}[>\]](?=(\s*[<[]\/tr)?)|&nbsp;/gi;
/** Makes each row of such a table a bracketed list. */
const TAG_SYMBOLS: Record<string, string> = { tr: "{", "/td": ",", "/th": ",", "/tr": "}" };
/** A word in another script needs no space before a name, as in "Кe4". */
const FOREIGN_WORD_END = /[\u0370-\uffff](?=[a-z]\d)/gi;
/** A dash beside a word, as in "12:00 - INFO - 3 6 9", is no hole. */
const LABEL_DASH = /(?<=\p{L}{3} ).|. \p{L}{3}/uy;
const DRAWN =
  /[+~=\u2500\u2501\u2504-\u2550\u2552-\u257f]|:-|-:|^\s*[-_*]{3,}\s*$|\|\s?-{3}|\|_{3}/;
/** How near, in lines or in items, the same word has to be for both to be filler. */
const [NEAR_LINES, NEAR_ITEMS] = [2, 8];

/** The kind of token that each UTF-16 unit begins. */
const KIND_OF = classifySymbols();

function classifySymbols(): Uint8Array {
  const kinds = new Uint8Array(0x10000).fill(WORD);
  kinds.fill(BLANK, 0, 0x21).fill(BLANK, 0x2000, 0x2070).fill(BLANK, 0x2190, 0x2200);
  kinds.fill(BLANK, 0x2500, 0x2580).fill(MARK, 0x2580, 0x2600).fill(BLANK, 0x2794, 0x2800);
  const symbols: [number, string][] = [
    [BLANK, "\"'`<>\\/!+~$\u00a0\u3000\ufeff\ufe0e\ufe0f"],
    [NUMBER, "0123456789"],
    [MARK, ".#*_·•×"],
    [DASH, "-‐‑‒–—−"],
    [COMMA, ",;&、"],
    [BAR, "|¦│┃║"],
    [TAB, "\t"],
    [OPEN, "([{"],
    [CLOSE, ")]}"],
    [COLON, ":="],
    [LINE_END, "\n"],
  ];
  for (const [kind, list] of symbols) for (const symbol of list) kinds[symbol.charCodeAt(0)] = kind;
  return kinds;
}

/** With plain line ends and digits, and without colour codes or tags. */
export function normalized(source: string): string {
  // A spreadsheet with decimal commas writes a row as "3,00;6,00;9,00".
  const whole = /,00[;\t]\d+,00[;\t]\d+,00/.test(source) ? source.replaceAll(",00", "") : source;
  const lines = whole.replace(/\r\n?|[\f\u0085\u2028\u2029]/g, "\n");
  const narrow = lines.replace(/[\uff01-\uff5e]+/g, (fullWidth) => fullWidth.normalize("NFKC"));
  if (!/[a-z]/i.test(narrow)) return narrow;
  const plain = narrow
    .replace(ESCAPES, "")
    .replace(FOREIGN_WORD_END, "$& ")
    .replace(/\\[nrt](?![a-z]{2})/g, " ")
    .replace(TABLE_TAG, (_, tag, endsRow) => (!endsRow && TAG_SYMBOLS[tag?.toLowerCase()]) || " ");
  // Each name adds three pieces, and fewer than six names are prose or slips.
  return plain.split(PARTED_NAME, 18).length < 18 ? plain : plain.replace(PARTED_NAME, "$1$2");
}

/** Blank lines leave no token, and the last token is always a line end. */
export function tokenize(source: string): Tokens {
  const text = normalized(`${source}\n`);
  // Memory that is never written to costs nothing, so there is room for a token a character.
  const kinds = new Uint8Array(text.length + 1);
  const [offsets, ends, lines, values] = [0, 1, 2, 3].map(() => new Int32Array(kinds.length));
  const kindAt = (at: number): number => KIND_OF[text.charCodeAt(at)];
  const isText = (at: number): boolean => at >= 0 && (kindAt(at) === NUMBER || kindAt(at) === WORD);
  const skip = (from: number, kind: number): number => {
    let at = from;
    while (kindAt(at) === kind) at++;
    return at;
  };
  const match = (pattern: RegExp, at: number): number => {
    pattern.lastIndex = at;
    return pattern.test(text) ? pattern.lastIndex : at;
  };
  let [count, line, lineStart, lineToken, hasText, hasRule] = [0, 1, 0, 0, false, false];
  for (let at = 0, end = 0; at < text.length; at = end) {
    let kind = kindAt(at);
    let value = 0;
    end = at + 1;
    if (kind === BLANK) continue;
    const isMinus = kind === DASH && !isText(at - 1) && kindAt(end) === NUMBER;
    if (kind === NUMBER || (isMinus && kindAt(skip(end, NUMBER)) !== DASH)) {
      const first = isMinus ? end : at;
      let code = text.charCodeAt(first);
      for (end = first; code >= ZERO && code <= NINE; code = text.charCodeAt(++end))
        value = 10 * value + code - ZERO;
      kind = NUMBER;
      if (code === FULL_STOP || KIND_OF[code] === WORD) {
        end = match(DECIMAL_TAIL, end);
        value = Number.parseFloat(text.slice(first, end));
        for (; isText(end) && isText(end - 1); end++) kind = WORD;
      }
      if (!Number.isInteger(value) || value > LARGEST_NUMBER) kind = WORD;
      if (isMinus) value = -value;
    } else if (kind === WORD) {
      const digits = skip(at, WORD);
      // A slash ties a number to a word, as in a spreadsheet's "#DIV/0!".
      end = skip(digits + +(text[digits] === "/"), NUMBER);
      const hole = digits - at <= 4 ? match(HOLE_WORD, at) : at;
      if (hole >= end) [kind, end] = [MARK, hole];
      else if (text[end] === "-" && match(BELOW_BOARD, at) > at)
        [kind, value, end] = [NAME, -text[end + 1], end + 2];
      else if (end > digits && match(SQUARE_NAME, at) === end)
        [kind, value] = [NAME, +text.slice(digits, end)];
    } else if (kind === DASH || kind === MARK) {
      end = skip(at, kind);
      kind = kind === DASH && match(LABEL_DASH, at) > at ? COLON : MARK;
      if (isText(at - 1) || isText(end + +(text[end] === "-")) || text[end] === ">") continue;
    } else if (kind === LINE_END) {
      const drawing = hasText ? "" : text.slice(lineStart, at);
      // Below a rule, "|--|--|" is a row of holes.
      if (DRAWN.test(drawing) || (!hasRule && /\|\s?-/.test(drawing))) {
        [kinds[lineToken], lines[lineToken], count, hasRule] = [RULE, line, lineToken + 1, true];
      }
      lineStart = end;
      hasText = false;
      line++;
      if (count === lineToken) {
        hasRule = false;
        continue;
      }
      lineToken = count + 1;
    }
    if (kind === WORD) for (let i = at; i < end; i++) value = (31 * value + text.charCodeAt(i)) | 0;
    hasText ||= kind <= NAME || kind === WORD;
    kinds[count] = kind;
    offsets[count] = at;
    ends[count] = end;
    lines[count] = kind === LINE_END ? line - 1 : line;
    values[count++] = value;
  }
  return withFillers({ text, kinds: kinds.subarray(0, count), offsets, ends, lines, values });
}

function withFillers(tokens: Tokens): Tokens {
  const { kinds, lines, values } = tokens;
  const [lastToken, lastItem] = [0, 1].map(() => new Int32Array(2 ** SLOT_BITS).fill(-1));
  for (let token = 0, item = 0; token < kinds.length; token++) {
    if (kinds[token] <= NAME) item++;
    if (kinds[token] !== WORD) continue;
    const slot = Math.imul(values[token], HASH_FACTOR) >>> (32 - SLOT_BITS);
    const last = lastToken[slot];
    const isNear = lines[token] - lines[last] <= NEAR_LINES || item - lastItem[slot] <= NEAR_ITEMS;
    if (isNear && values[last] === values[token]) kinds[token] = kinds[last] = FILLER;
    lastToken[slot] = token;
    lastItem[slot] = item;
  }
  return tokens;
}

/** `Line 3 has "l1"`. A number in a pair is quoted with its brackets. */
export function mention({ text, kinds, offsets, ends, lines }: Tokens, token: number): string {
  const open = [token - 1, token - 3].find((at) => kinds[at] === OPEN && kinds[at + 4] === CLOSE);
  const [word] = text.slice(offsets[token], offsets[token] + 100).split(/[\s,;|│]/, 1);
  const written = open === undefined ? word : text.slice(offsets[open], ends[open + 4]);
  return `Line ${numeral(lines[token])} has ${quote(written)}`;
}
