import { decline } from './not-plain.js';

export interface Cursor {
  source: Buffer;
  at: number;
}

/** One byte to a character. */
export interface PdfString {
  bytes: string;
}

/** A name is a string with its slash. Keywords, operators and brackets are strings without one. */
export type Token = number | string | PdfString;

const byteOf = (character: string) => character.charCodeAt(0);

/** What a byte begins. All but the first two also end the word before them. */
const [WORD, NUMBER, SPACE, COMMENT, DELIMITER] = [0, 1, 2, 3, 4];
const KINDS = new Uint8Array(256);
for (const character of '0123456789+-.') KINDS[byteOf(character)] = NUMBER;
for (const character of '\0\t\n\f\r ') KINDS[byteOf(character)] = SPACE;
for (const character of '()<>[]{}/') KINDS[byteOf(character)] = DELIMITER;
KINDS[byteOf('%')] = COMMENT;

const HEX_DIGITS = new Int8Array(256).fill(-1);
for (const digit of '0123456789abcdefABCDEF') HEX_DIGITS[byteOf(digit)] = Number.parseInt(digit, 16);

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', '\n': '', '\r': '', '\r\n': '' };
const [ZERO, NINE, POINT, PLUS, MINUS, SLASH] = [0x30, 0x39, 0x2e, 0x2b, 0x2d, 0x2f];

/** Moves to the next token and gives its first byte, or -1 at the end. */
function skipSpace(cursor: Cursor): number {
  const { source } = cursor;
  for (let at = cursor.at; at < source.length; at++) {
    const byte = source[at] as number;
    if (KINDS[byte] === SPACE) continue;
    if (KINDS[byte] !== COMMENT) {
      cursor.at = at;
      return byte;
    }
    while (at < source.length && source[at] !== byteOf('\n') && source[at] !== byteOf('\r')) at++;
  }
  return -1;
}

function numberAt(cursor: Cursor, first: number): number {
  const { source } = cursor;
  let at = first === MINUS || first === PLUS ? cursor.at + 1 : cursor.at;
  let digits = 0;
  let divisor = 0;
  for (; at < source.length; at++) {
    const byte = source[at] as number;
    if (byte >= ZERO && byte <= NINE) {
      digits = digits * 10 + byte - ZERO;
      divisor *= 10;
    } else if (byte === POINT && !divisor) divisor = 1;
    else if ((KINDS[byte] as number) > NUMBER) break;
    else decline('a malformed number');
  }
  cursor.at = at;
  const size = divisor ? digits / divisor : digits;
  // Viewers disagree about numbers beyond 32 bits.
  if (!(size < 2 ** 31)) decline('a huge number');
  return first === MINUS ? 0 - size : size;
}

/** A page repeats a few operators and names many thousand times, so the last word of each hash is kept. */
const recentWords = new Array<string>(1024).fill('');

function wordAt(cursor: Cursor): string {
  const { source, at: start } = cursor;
  let end = start + 1;
  let hash = source[start] as number;
  for (; end < source.length && (KINDS[source[end] as number] as number) <= NUMBER; end++)
    hash = (hash * 37 + (source[end] as number)) & 1023;
  cursor.at = end;
  const recent = recentWords[hash] as string;
  let same = recent.length === end - start;
  for (let at = start; same && at < end; at++) same = recent.charCodeAt(at - start) === source[at];
  if (same) return recent;
  const word = source.toString('latin1', start, end);
  if (word[0] === '/' && word.includes('#'))
    return word.replace(/#([\da-f]{2})/gi, (_, hex) => String.fromCharCode(Number.parseInt(hex, 16)));
  recentWords[hash] = word;
  return word;
}

function hexStringAt(cursor: Cursor): PdfString {
  const { source } = cursor;
  let bytes = '';
  let high = -1;
  for (let at = cursor.at + 1; at < source.length; at++) {
    const byte = source[at] as number;
    const digit = HEX_DIGITS[byte] as number;
    if (digit >= 0) {
      if (high >= 0) bytes += String.fromCharCode(high * 16 + digit);
      high = high >= 0 ? -1 : digit;
    } else if (byte === byteOf('>') && high < 0) {
      cursor.at = at + 1;
      return { bytes };
    } else if (KINDS[byte] !== SPACE) break;
  }
  return decline('a malformed string');
}

function literalStringAt(cursor: Cursor): PdfString {
  const { source, at: start } = cursor;
  for (let at = start, depth = 0; at < source.length; at++) {
    if (source[at] === byteOf('\\')) at++;
    else if (source[at] === byteOf('(')) depth++;
    else if (source[at] === byteOf(')') && --depth === 0) {
      cursor.at = at + 1;
      const unescaped = (_: string, octal: string | undefined, other: string) =>
        octal ? String.fromCharCode(Number.parseInt(octal, 8) & 0xff) : (ESCAPES[other] ?? other);
      return { bytes: source.toString('latin1', start + 1, at).replace(/\\(?:([0-7]{1,3})|(\r\n|.))/gs, unescaped) };
    }
  }
  return decline('a malformed string');
}

/** Undefined at the end of the source. */
export function nextToken(cursor: Cursor): Token | undefined {
  const byte = skipSpace(cursor);
  if (byte < 0) return undefined;
  if (KINDS[byte] === NUMBER) return numberAt(cursor, byte);
  if (KINDS[byte] === WORD || byte === SLASH) return wordAt(cursor);
  if (byte === byteOf('(')) return literalStringAt(cursor);
  const doubled = (byte === byteOf('<') || byte === byteOf('>')) && cursor.source[cursor.at + 1] === byte;
  if (byte === byteOf('<') && !doubled) return hexStringAt(cursor);
  cursor.at += doubled ? 2 : 1;
  return doubled ? String.fromCharCode(byte, byte) : String.fromCharCode(byte);
}
