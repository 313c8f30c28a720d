import type { Canvas, Operators } from './canvas.js';
import { decline } from './not-plain.js';
import { asBytes, asDictionary } from './syntax.js';

const BYTE_ORDER_MARK = '\xfe\xff';

const textIn = (bytes: string) =>
  bytes.startsWith(BYTE_ORDER_MARK) ? Buffer.from(bytes.slice(2), 'latin1').swap16().toString('utf16le') : bytes;

const lettersOf = (text: string) => text.normalize('NFKC').replace(/\s/g, '');

function begin(canvas: Canvas, [tag, properties = new Map()]: readonly unknown[]): void {
  if (tag === '/OC' || canvas.replacement) decline('a layer');
  const claimed = asDictionary(properties).get('/ActualText');
  if (claimed) canvas.replacement = { claimed: textIn(asBytes(claimed)), shown: '' };
}

/** Browsers give ligatures and fixed spaces a replacement text. Any other need not be what the page shows. */
function end(canvas: Canvas): void {
  const { claimed = '', shown = '' } = canvas.replacement ?? {};
  if (lettersOf(claimed) !== lettersOf(shown)) decline('a replacement text');
  canvas.replacement = undefined;
}

export const MARKING_OPERATORS: Operators = { BMC: begin, BDC: begin, EMC: end };
