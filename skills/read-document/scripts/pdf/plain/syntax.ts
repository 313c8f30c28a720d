import { decline } from './not-plain.js';
import { type Cursor, nextToken, type PdfString, type Token } from './tokens.js';

export interface Reference {
  object: number;
}

export type Dictionary = Map<string, Value>;

export type Value = Token | Reference | Dictionary | Value[];

export const asNumber = (value: unknown): number => (typeof value === 'number' ? value : decline('no number'));
export const asList = (value: unknown): Value[] => (Array.isArray(value) ? value : decline('no list'));
export const asDictionary = (value: unknown): Dictionary => (value instanceof Map ? value : decline('no dictionary'));
export const asBytes = (value: unknown): string => (value as PdfString | undefined)?.bytes ?? decline('no string');

function valuesUntil(cursor: Cursor, end: string): Value[] {
  const values: Value[] = [];
  for (let value = nextValue(cursor); value !== end; value = nextValue(cursor)) {
    if (value === 'R') values.push({ object: asNumber(values.splice(-2)[0]) });
    else values.push(value ?? decline('an unclosed list'));
  }
  return values;
}

function dictionaryAt(cursor: Cursor): Dictionary {
  const values = valuesUntil(cursor, '>>');
  const dictionary: Dictionary = new Map();
  for (let index = 0; index < values.length; index += 2) {
    const key = values[index];
    if (typeof key !== 'string' || key[0] !== '/' || dictionary.has(key)) decline('a malformed dictionary');
    dictionary.set(key, values[index + 1] ?? decline('a malformed dictionary'));
  }
  return dictionary;
}

/** The list or dictionary that a token opens, or else the token itself. */
export function valueFrom(token: string, cursor: Cursor): Value {
  return token === '[' ? valuesUntil(cursor, ']') : token === '<<' ? dictionaryAt(cursor) : token;
}

/** Undefined at the end of the source. */
export function nextValue(cursor: Cursor): Value | undefined {
  const token = nextToken(cursor);
  return typeof token === 'string' ? valueFrom(token, cursor) : token;
}
