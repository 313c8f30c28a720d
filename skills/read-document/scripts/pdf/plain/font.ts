import iconv from 'iconv-lite';
import { type Face, faceOf } from '../words.js';
import type { PdfFile } from './file.js';
import { decline } from './not-plain.js';
import { remembered } from './remembered.js';
import { asDictionary, asList, asNumber, type Dictionary, type Value } from './syntax.js';
import { meaningsIn } from './to-unicode.js';
import { type TrueType, trueTypeOf } from './truetype.js';

export interface Glyph {
  /** Empty for a space. */
  text: string;
  /** In ems. */
  width: number;
}

export interface Font {
  face: Face;
  bytesPerCode: 1 | 2;
  glyphOf(code: number): Glyph;
}

/** What the two kinds of font each say in their own way. */
interface Metrics extends Pick<Font, 'bytesPerCode'> {
  name: Value | undefined;
  /** Absent if the viewer's own font draws it. */
  program?: TrueType;
  widthOf(code: number): number | undefined;
  glyphIn(program: TrueType, code: number): number | undefined;
  meaningOf?(code: number): string | undefined;
}

const SPACE = /^[\t-\r \u00a0]$/;
/** Control and unassigned codes, and scripts that run from right to left. */
const UNUSUAL = /^$|\s.|.\s|[\p{Cc}\p{Cn}\p{Cs}\ufffd\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufeff]/u;
const LETTER = /[\p{L}\p{N}]/u;
/** In ems. A letter outside of these is a blank or a blot. */
const [LEAST_EXTENT, MOST_EXTENT] = [0.2, 2];
const SYMBOLIC_FLAG = 4;

function programOf(file: PdfFile, descriptor: Dictionary): TrueType | undefined {
  if (descriptor.has('/FontFile') || descriptor.has('/FontFile3')) decline('a font that is not TrueType');
  return descriptor.has('/FontFile2') ? trueTypeOf(file.stream(descriptor.get('/FontFile2'))) : undefined;
}

function widthIn(file: PdfFile, runs: readonly (Value | undefined)[], code: number): number | undefined {
  for (let at = 0; at < runs.length; ) {
    const [first, next] = [asNumber(runs[at++]), runs[at++]];
    const width = Array.isArray(next) ? next[code - first] : runs[at++];
    if (width !== undefined && code >= first && (Array.isArray(next) || code <= asNumber(next)))
      return asNumber(file.resolve(width));
  }
  return undefined;
}

function compositeMetrics(file: PdfFile, outer: Dictionary): Metrics {
  const font = asDictionary(file.resolve(asList(file.get(outer, '/DescendantFonts'))[0]));
  const direct = (file.get(font, '/CIDToGIDMap') ?? '/Identity') === '/Identity';
  if (outer.get('/Encoding') !== '/Identity-H' || font.get('/Subtype') !== '/CIDFontType2' || !direct)
    decline('an unusual encoding');
  const runs = asList(file.get(font, '/W') ?? []).map(file.resolve);
  return {
    bytesPerCode: 2,
    name: file.get(font, '/BaseFont'),
    program: programOf(file, asDictionary(file.get(font, '/FontDescriptor'))) ?? decline('a font that is not there'),
    widthOf: (code) => widthIn(file, runs, code) ?? asNumber(file.get(font, '/DW') ?? 1000),
    glyphIn: (_, code) => code,
  };
}

function simpleMetrics(file: PdfFile, font: Dictionary): Metrics {
  const descriptor = asDictionary(file.get(font, '/FontDescriptor'));
  const [program, encoding] = [programOf(file, descriptor), file.get(font, '/Encoding')];
  const symbolic = asNumber(file.get(descriptor, '/Flags')) & SYMBOLIC_FLAG;
  const [first, widths] = [asNumber(file.get(font, '/FirstChar')), file.numbers(font.get('/Widths'))];
  const shared = { bytesPerCode: 1 as const, name: file.get(font, '/BaseFont'), program };
  const widthOf = (code: number) => widths[code - first];
  if (encoding === '/WinAnsiEncoding' && !symbolic) {
    const meaningOf = (code: number) => iconv.decode(Buffer.of(code), 'windows-1252');
    return { ...shared, widthOf, meaningOf, glyphIn: (own, code) => own.glyphFor(3, 1, meaningOf(code).charCodeAt(0)) };
  }
  if (encoding !== undefined || !program || !symbolic) decline('an unusual encoding');
  return { ...shared, widthOf, glyphIn: (own, code) => own.glyphFor(3, 0, 0xf000 + code) ?? own.glyphFor(1, 0, code) };
}

export function loadFont(file: PdfFile, font: Dictionary): Font {
  const kind = font.get('/Subtype');
  if (kind !== '/Type0' && kind !== '/TrueType') decline('a font that is not TrueType');
  const { name, program, bytesPerCode, ...metrics } = (kind === '/Type0' ? compositeMetrics : simpleMetrics)(
    file,
    font,
  );
  const meanings = font.has('/ToUnicode') ? meaningsIn(file.stream(font.get('/ToUnicode'))) : undefined;

  function describe(code: number): Glyph {
    const text = meanings?.get(code) ?? metrics.meaningOf?.(code) ?? decline('a code without a meaning');
    const width = Math.trunc(metrics.widthOf(code) ?? decline('a code without a width')) / 1000;
    const extent = program ? program.extentOf(metrics.glyphIn(program, code) ?? 0) : LEAST_EXTENT;
    if (extent > MOST_EXTENT || width < 0) decline('an oversized letter');
    const isSpace = SPACE.test(text);
    if (!isSpace && UNUSUAL.test(text)) decline('an unusual character');
    if (extent < LEAST_EXTENT && LETTER.test(text)) decline('a letter that is drawn as nothing');
    return { text: isSpace ? '' : text.replace('\u00ad', '-'), width };
  }

  return {
    face: faceOf(String(name).slice(1), program !== undefined),
    bytesPerCode,
    glyphOf: remembered(describe),
  };
}
