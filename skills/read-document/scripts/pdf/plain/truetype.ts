import { decline } from './not-plain.js';

/** As much of an embedded font as it takes to tell that a letter is drawn. */
export interface TrueType {
  /** The longer side of a glyph's outline, in ems. It is 0 for a blank one. */
  extentOf(glyph: number): number;
  /** By the font's own table for a platform and encoding. Undefined if it has no such table. */
  glyphFor(platform: number, encoding: number, code: number): number | undefined;
}

/** Without these, the glyphs cannot be drawn. */
const NEEDED = ['head', 'maxp', 'hhea', 'hmtx', 'loca', 'glyf'];

function tablesOf(font: Buffer): Map<string, Buffer> {
  const tables = new Map<string, Buffer>();
  for (let entry = 12, end = entry + 16 * font.readUInt16BE(4); entry < end; entry += 16) {
    const [start, length] = [font.readUInt32BE(entry + 8), font.readUInt32BE(entry + 12)];
    tables.set(font.toString('latin1', entry, entry + 4), font.subarray(start, start + length));
  }
  return NEEDED.every((name) => tables.has(name)) && !tables.has('CFF ') ? tables : decline('an incomplete font');
}

function inSegments(table: Buffer, code: number): number {
  const size = table.readUInt16BE(6);
  for (let end = 14; end < 14 + size; end += 2) {
    if (table.readUInt16BE(end) < code) continue;
    const [first, shift] = [table.readUInt16BE(end + size + 2), table.readUInt16BE(end + 2 * size + 2)];
    const pointer = end + 3 * size + 2;
    const jump = table.readUInt16BE(pointer);
    if (code < first) break;
    const glyph = jump ? table.readUInt16BE(pointer + jump + 2 * (code - first)) : code;
    return glyph && (glyph + shift) & 0xffff;
  }
  return 0;
}

function lookUp(table: Buffer, code: number): number {
  const format = table.readUInt16BE(0);
  if (format === 0) return code < 256 ? table.readUInt8(6 + code) : 0;
  if (format === 4) return inSegments(table, code);
  if (format !== 6) decline('an unusual table of glyphs');
  const index = code - table.readUInt16BE(6);
  return index >= 0 && index < table.readUInt16BE(8) ? table.readUInt16BE(10 + 2 * index) : 0;
}

export function trueTypeOf(font: Buffer): TrueType {
  const tables = tablesOf(font);
  const table = (name: string) => tables.get(name) as Buffer;
  const [places, outlines, maps] = [table('loca'), table('glyf'), tables.get('cmap')];
  const [unitsPerEm, longPlaces] = [table('head').readUInt16BE(18), table('head').readUInt16BE(50)];
  const placeOf = (glyph: number) => (longPlaces ? places.readUInt32BE(glyph * 4) : places.readUInt16BE(glyph * 2) * 2);
  return {
    extentOf(glyph) {
      if (!glyph || glyph >= table('maxp').readUInt16BE(4)) return 0;
      const start = placeOf(glyph);
      if (placeOf(glyph + 1) - start <= 10 || !outlines.readInt16BE(start)) return 0;
      const side = (at: number) => outlines.readInt16BE(start + at + 4) - outlines.readInt16BE(start + at);
      return side(2) > 0 && side(4) > 0 ? Math.max(side(2), side(4)) / unitsPerEm : 0;
    },
    glyphFor(platform, encoding, code) {
      for (let entry = 4; maps && entry < 4 + 8 * maps.readUInt16BE(2); entry += 8) {
        if (maps.readUInt16BE(entry) === platform && maps.readUInt16BE(entry + 2) === encoding)
          return lookUp(maps.subarray(maps.readUInt32BE(entry + 4)), code);
      }
      return undefined;
    },
  };
}
