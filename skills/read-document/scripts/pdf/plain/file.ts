import { crossReferences } from './cross-references.js';
import { decline } from './not-plain.js';
import { objectHead, streamAt } from './streams.js';
import { asDictionary, asList, asNumber, type Dictionary, nextValue, type Reference, type Value } from './syntax.js';

/** A sound PDF's objects. Nothing is repaired or guessed. */
export interface PdfFile {
  trailer: Dictionary;
  /** The value itself, or the object that it refers to. */
  resolve(value: Value | undefined): Value | undefined;
  /** Follows keys from one dictionary into the next. Undefined if one of them is missing. */
  get(start: Value | undefined, ...keys: string[]): Value | undefined;
  numbers(list: Value | undefined): number[];
  stream(reference: Value | undefined): Buffer;
}

const isReference = (value: unknown): value is Reference => typeof value === 'object' && 'object' in (value as object);

export function openFile(bytes: Uint8Array): PdfFile {
  const source = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (source.toString('latin1', 0, 5) !== '%PDF-') decline('no proper start');
  const { trailer, places } = crossReferences(source);
  if (trailer.has('/Encrypt')) decline('encryption');
  const objects = new Map<number, Value | undefined>();

  function cursorAt(number: number) {
    const place = places.get(number);
    const cursor = { source, at: place && 'offset' in place ? place.offset : decline('a missing object') };
    return objectHead(cursor) === number ? cursor : decline('an object in the place of another');
  }

  function stream(reference: Value | undefined): Buffer {
    const cursor = cursorAt(isReference(reference) ? reference.object : decline('no stream'));
    const dictionary = asDictionary(nextValue(cursor));
    return streamAt(cursor, dictionary, asNumber(get(dictionary, '/Length')));
  }

  function unpack(pack: Reference): void {
    const index = { source: stream(pack), at: 0 };
    for (let left = asNumber(get(pack, '/N')); left > 0; left--) {
      const [number, offset] = [asNumber(nextValue(index)), asNumber(nextValue(index))];
      const place = places.get(number);
      if (!place || !('packedIn' in place) || place.packedIn !== pack.object) continue;
      if (objects.has(number)) decline('an object that is there twice');
      objects.set(number, nextValue({ ...index, at: asNumber(get(pack, '/First')) + offset }));
    }
  }

  function load(number: number): void {
    const place = places.get(number);
    if (place && 'packedIn' in place) unpack({ object: place.packedIn });
    else objects.set(number, nextValue(cursorAt(number)));
  }

  function resolve(value: Value | undefined): Value | undefined {
    if (!isReference(value)) return value;
    if (!objects.has(value.object)) load(value.object);
    return objects.get(value.object) ?? decline('a missing object');
  }

  function get(start: Value | undefined, ...keys: string[]): Value | undefined {
    const step = (value: Value | undefined, key: string) =>
      value === undefined ? undefined : resolve(asDictionary(value).get(key));
    return keys.reduce(step, resolve(start));
  }

  const numbers = (list: Value | undefined) => asList(resolve(list)).map((value) => asNumber(resolve(value)));
  return { trailer, resolve, get, numbers, stream };
}
