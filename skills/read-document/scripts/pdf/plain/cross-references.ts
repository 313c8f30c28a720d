import { decline } from './not-plain.js';
import { objectHead, streamAt } from './streams.js';
import { asDictionary, asList, asNumber, type Dictionary, nextValue } from './syntax.js';
import type { Cursor } from './tokens.js';

/** Where an object is: at an offset in the file, packed into another object, or nowhere. */
export type Place = { offset: number } | { packedIn: number } | null;

type Section = { trailer: Dictionary; places: [number, Place][] };

const MOST_SECTIONS = 16;
const END = /^.*startxref\s+(\d+)\s+%%EOF(.*)$/s;

function tableAt(cursor: Cursor): Section {
  const places: Section['places'] = [];
  for (let first = nextValue(cursor); first !== 'trailer'; first = nextValue(cursor)) {
    for (let index = 0, count = asNumber(nextValue(cursor)); index < count; index++) {
      const [offset, , use] = [asNumber(nextValue(cursor)), nextValue(cursor), nextValue(cursor)];
      places.push([asNumber(first) + index, use === 'n' ? { offset } : null]);
    }
  }
  return { places, trailer: asDictionary(nextValue(cursor)) };
}

function streamedTableAt(cursor: Cursor): Section {
  objectHead(cursor);
  const trailer = asDictionary(nextValue(cursor));
  const rows = streamAt(cursor, trailer, asNumber(trailer.get('/Length')));
  const [kindBytes = 0, placeBytes = 0, restBytes = 0] = asList(trailer.get('/W')).map(asNumber);
  const ranges = asList(trailer.get('/Index') ?? [0, asNumber(trailer.get('/Size'))]).map(asNumber);
  if (restBytes < 0) decline('a malformed table of objects');
  const places: Section['places'] = [];
  for (let range = 0, at = 0; range < ranges.length; range += 2) {
    for (let index = 0; index < asNumber(ranges[range + 1]); index++, at += kindBytes + placeBytes + restBytes) {
      const [kind, where] = [rows.readUIntBE(at, kindBytes), rows.readUIntBE(at + kindBytes, placeBytes)];
      const place = kind === 1 ? { offset: where } : kind === 2 ? { packedIn: where } : null;
      places.push([asNumber(ranges[range]) + index, place]);
    }
  }
  return { places, trailer };
}

function sectionAt(source: Buffer, at: number): Section {
  const cursor = { source, at };
  return nextValue(cursor) === 'xref' ? tableAt(cursor) : streamedTableAt({ source, at });
}

/** The last trailer, and the place of each object in the file's last revision. */
export function crossReferences(source: Buffer): { trailer: Dictionary; places: Map<number, Place> } {
  // Mail programs and job boards append a little to the end. An object there would be an update that was cut off.
  const [, start, appended = ''] = END.exec(source.subarray(-1024).toString('latin1')) ?? decline('no proper end');
  if (/obj|xref/.test(appended)) decline('no proper end');
  const sections = [sectionAt(source, Number(start))];
  for (let newest = sections[0]; newest; ) {
    const [hidden, earlier] = ['/XRefStm', '/Prev'].map((key) => {
      const offset = newest?.trailer.get(key);
      return offset === undefined ? undefined : sectionAt(source, asNumber(offset));
    });
    sections.push(...[hidden ?? [], earlier ?? []].flat());
    if (sections.length > MOST_SECTIONS) decline('many revisions');
    newest = earlier;
  }
  return {
    trailer: (sections[0] as Section).trailer,
    places: new Map(sections.toReversed().flatMap(({ places }) => places)),
  };
}
