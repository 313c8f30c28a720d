import type { Colour } from '../colour.js';
import type { Style } from '../draft.js';
import { rightOf } from '../layout/piece.js';
import type { Word } from '../layout/words.js';
import { boxOn, type PdfPage } from './page.js';
import { floatsAt, textAtScratch } from './pdfium.js';

/** How a text object is painted. */
export interface Ink extends Style {
  colour: Colour;
  opacity: number;
  unpainted: boolean;
  outlined: boolean;
  embedded: boolean;
  /** A font of icons or bullets, whose character codes mean nothing. */
  symbolic: boolean;
  /** Quarter turns clockwise from upright; a fraction for slanted text. */
  direction: number;
}

export interface PdfWord extends Word {
  ink: Ink;
}

type Font = Pick<Ink, 'bold' | 'italic' | 'embedded' | 'symbolic'>;

function describeFont({ pdfium }: PdfPage, font: number): Font {
  const { call, scratch } = pdfium;
  const name = textAtScratch(pdfium, call.FPDFFont_GetBaseFontName(font, scratch, 512));
  return {
    bold: /bold|black|heavy|demi|semib|medi(?!um)|-bd\b|^(\w+\+)?(cm|sf)\w?bx/i.test(name),
    italic: /ital|oblique|-\w*it$|^(\w+\+)?(cm|sf)ti/i.test(name),
    embedded: call.FPDFFont_GetIsEmbedded(font) === 1,
    symbolic: /awesome|icon|dings|dingbats|marvosym/i.test(name),
  };
}

const [STROKE, FILL_AND_STROKE, INVISIBLE, CLIP_ONLY] = [1, 2, 3, 7];

function inkOf(page: PdfPage, text: number, index: number, object: number, fonts: Map<number, Font>): Ink {
  const { call, heap, scratch } = page.pdfium;
  const handle = call.FPDFTextObj_GetFont(object);
  const font = fonts.get(handle) ?? describeFont(page, handle);
  fonts.set(handle, font);
  call.FPDFText_GetMatrix(text, index, scratch);
  const [a = 1, b = 0, c = 0, d = 1] = floatsAt(page.pdfium, 4);
  const stated = call.FPDFText_GetFontSize(text, index);
  let size = (Math.abs(stated * (a * d - b * c)) / Math.hypot(a, b)) || 0;
  if (size < 4 || size > 100) {
    // Type 3 fonts choose their own unit, so the painted letter is the better witness.
    call.FPDFText_GetCharBox(text, index, scratch, scratch + 8, scratch + 16, scratch + 24);
    const painted = Math.abs((heap.HEAPF64[scratch / 8 + 3] as number) - (heap.HEAPF64[scratch / 8 + 2] as number));
    if (painted > size * 2 || painted < size / 20) size = painted * 1.4;
  }
  const mode = call.FPDFTextObj_GetTextRenderMode(object);
  const colourOf = mode === STROKE ? call.FPDFText_GetStrokeColor : call.FPDFText_GetFillColor;
  const known = colourOf(text, index, scratch, scratch + 4, scratch + 8, scratch + 12);
  const [red = 0, green = 0, blue = 0, alpha = 255] = known ? heap.HEAP32.subarray(scratch / 4, scratch / 4 + 4) : [];
  const [m, sign] = [page.matrix, Math.sign(stated)];
  const angle = Math.atan2(sign * (m[1] * a + m[3] * b), sign * (m[0] * a + m[2] * b));
  return {
    ...font,
    bold: font.bold || mode === FILL_AND_STROKE,
    size: Math.round(size * 10) / 10,
    colour: [red, green, blue],
    opacity: alpha / 255,
    unpainted: mode === INVISIBLE || mode === CLIP_ONLY,
    outlined: mode === FILL_AND_STROKE,
    direction: (Math.round((angle / (Math.PI / 2)) * 5) / 5 + 4) % 4,
  };
}

/** PDFium reports a hyphen at the end of a line as one of these. */
const LINE_END_HYPHENS = [0x2, 0xfffe];

function characterOf(code: number, ink: Ink): string {
  if (ink.symbolic) return '•';
  if (LINE_END_HYPHENS.includes(code)) return '-';
  return code < 0x20 || code > 0x10ffff ? '\uFFFD' : String.fromCodePoint(code);
}

/** The page's words in drawing order. A word ends at a space, a jump, or a change of ink. */
export function wordsOn(page: PdfPage): PdfWord[] {
  const { call, heap, scratch } = page.pdfium;
  const text = call.FPDFText_LoadPage(page.handle);
  if (!text) throw new Error('the text of a page cannot be loaded');
  const words: PdfWord[] = [];
  const fonts = new Map<number, Font>();
  const inks = new Map<string, Ink>();
  let [object, baseline, parted] = [0, 0, false];
  let ink: Ink | undefined;
  let word: PdfWord | undefined;
  for (let index = 0, count = call.FPDFText_CountChars(text); index < count; index++) {
    const code = call.FPDFText_GetUnicode(text, index);
    const blank = code === 0x20 || code === 0xa0 || (code >= 0x9 && code <= 0xd);
    const owner = blank ? 0 : call.FPDFText_GetTextObject(text, index);
    if (!owner) {
      parted = true;
      continue;
    }
    if (owner !== object || !ink) {
      const fresh = inkOf(page, text, index, owner, fonts);
      const key = Object.values(fresh).join();
      ink = inks.get(key) ?? fresh;
      inks.set(key, ink);
      call.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
      const [x, y] = [heap.HEAPF64[scratch / 8] as number, heap.HEAPF64[scratch / 8 + 1] as number];
      baseline = boxOn(page, x, y, x, y).y;
      object = owner;
    }
    call.FPDFText_GetLooseCharBox(text, index, scratch);
    const [floats, at] = [heap.HEAPF32, scratch / 4];
    const box = boxOn(page, floats[at] as number, floats[at + 1] as number, floats[at + 2] as number, floats[at + 3] as number);
    const { size, bold, italic, direction } = ink;
    // Fonts disagree wildly about their own height, so upright text gets a box of one em.
    if (!direction) [box.y, box.height] = [baseline - size * 0.8, size];
    const gap = word && !direction ? box.x - rightOf(word.box) : 0;
    const character = characterOf(code, ink);
    const onLine = word && (direction || Math.abs(box.y - word.box.y) < size * 0.3);
    if (word?.ink === ink && onLine && !parted && gap < size * 0.3 && gap > -size * 1.5) {
      word.text += character;
      if (!direction) word.box.width = Math.max(word.box.width, rightOf(box) - word.box.x);
    } else {
      word = { text: character, box, size, bold, italic, ink, parted: parted || gap > size * 0.2 };
      words.push(word);
    }
    parted = false;
  }
  call.FPDFText_ClosePage(text);
  return words;
}

/** The direction in which most of the text runs, in whole quarter turns. */
export function mainDirection(words: readonly PdfWord[]): number {
  const counts = [0, 1, 2, 3].map((turns) => words.reduce((sum, { ink, text }) => sum + (ink.direction === turns ? text.length : 0), 0));
  return counts.indexOf(Math.max(...counts));
}
