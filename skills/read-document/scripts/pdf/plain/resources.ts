import type { PdfFile } from './file.js';
import type { Font } from './font.js';
import { decline } from './not-plain.js';
import { remembered } from './remembered.js';
import { asDictionary, asNumber, type Dictionary, type Value } from './syntax.js';

/** What a page's content calls by name. */
export interface Resources {
  font(name: unknown): Font;
  /** How many numbers make a colour in this space. */
  channels(name: unknown): number;
  /** The only one of a set of graphics parameters that may matter. */
  lineWidth(name: unknown): number | null;
  isPicture(name: unknown): boolean;
}

/** Parameters that cannot make anything fade or change its colour, and the one value that each of the others may have. */
const HARMLESS = new Set(['/Type', '/SA', '/SM', '/LC', '/LJ', '/ML', '/D', '/OPM', '/RI', '/FL', '/LW']);
const NEUTRAL = new Map<string, Value>([
  ['/ca', 1],
  ['/CA', 1],
  ['/BM', '/Normal'],
  ['/SMask', '/None'],
  ['/AIS', 'false'],
  ['/OP', 'false'],
  ['/op', 'false'],
]);

function lineWidthIn(parameters: Dictionary): number | null {
  for (const [key, value] of parameters)
    if (!HARMLESS.has(key) && NEUTRAL.get(key) !== value) decline('transparency or altered colours');
  return parameters.has('/LW') ? asNumber(parameters.get('/LW')) : null;
}

export function resourcesOf(file: PdfFile, entries: Dictionary, fontOf: (entry: Dictionary) => Font): Resources {
  const spaces = asDictionary(file.get(entries, '/ColorSpace') ?? new Map());
  if ([...spaces.keys()].some((name) => name.startsWith('/Default'))) decline('altered colours');
  const entry = (kind: string, name: unknown) => asDictionary(file.get(entries, kind, String(name)));
  return {
    font: remembered((name) => fontOf(entry('/Font', name))),
    channels: remembered((name) => {
      const space = /^\/Device/.test(String(name)) ? name : file.get(spaces, String(name));
      return space === '/DeviceRGB' ? 3 : space === '/DeviceGray' ? 1 : decline('an unusual colour');
    }),
    lineWidth: remembered((name) => lineWidthIn(entry('/ExtGState', name))),
    isPicture: (name) => entry('/XObject', name).get('/Subtype') === '/Image',
  };
}
