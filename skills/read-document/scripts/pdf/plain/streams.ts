import { inflateSync } from 'node:zlib';
import { decline } from './not-plain.js';
import { asDictionary, asNumber, type Dictionary, nextValue } from './syntax.js';
import type { Cursor } from './tokens.js';

const MOST_BYTES = 4 * 2 ** 20;

/** The "n 0 obj" at the cursor: its number. */
export function objectHead(cursor: Cursor): number {
  const [number, generation, keyword] = [nextValue(cursor), nextValue(cursor), nextValue(cursor)];
  return generation === 0 && keyword === 'obj' ? asNumber(number) : decline('no object where one should be');
}

/** Tables of cross-references are stored as differences from the row above. */
function unpredicted(data: Buffer, parameters: Dictionary): Buffer {
  if (asNumber(parameters.get('/Predictor')) < 10 || parameters.has('/Colors') || parameters.has('/BitsPerComponent'))
    decline('an unusual predictor');
  const width = asNumber(parameters.get('/Columns'));
  const rows = Buffer.alloc((data.length / (width + 1)) * width);
  for (let from = 0, to = 0; to < rows.length; ) {
    if (data[from++] !== 2) decline('an unusual predictor');
    for (let column = 0; column < width; column++, to++) rows[to] = (data[from++] as number) + (rows[to - width] ?? 0);
  }
  return rows;
}

/** The content of the stream whose dictionary has just been read. Its checksum catches damage. */
export function streamAt(cursor: Cursor, dictionary: Dictionary, length: number): Buffer {
  if (nextValue(cursor) !== 'stream' || dictionary.has('/F')) decline('no stream');
  const { source, at } = cursor;
  const start = at + (/^\r?\n/.exec(source.toString('latin1', at, at + 2)) ?? decline('no stream'))[0].length;
  if (nextValue({ source, at: start + length }) !== 'endstream') decline('a stream of another length than it says');
  const stored = source.subarray(start, start + length);
  const filters = [dictionary.get('/Filter') ?? []].flat().join();
  if (!filters) return stored;
  if (filters !== '/FlateDecode') decline('an unusual compression');
  const data = inflateSync(stored, { maxOutputLength: MOST_BYTES, chunkSize: 64 * 1024 });
  const parameters = dictionary.get('/DecodeParms');
  return parameters ? unpredicted(data, asDictionary(parameters)) : data;
}
