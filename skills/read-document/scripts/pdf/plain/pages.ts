import type { PdfFile } from './file.js';
import { decline } from './not-plain.js';
import { asBytes, asDictionary, asList, type Dictionary, type Value } from './syntax.js';

export interface PlainPage {
  width: number;
  height: number;
  /** Its top left corner, in PDF space. */
  left: number;
  top: number;
  resources: Dictionary;
  content(): Buffer;
  links: string[];
}

const INHERITED = ['/Resources', '/MediaBox', '/CropBox', '/Rotate'];
/** Layers, form fields and a base for links all change what a page shows. */
const UNKNOWN_IN_CATALOG = ['/OCProperties', '/AcroForm', '/URI'];

function leavesOf(file: PdfFile, node: Value | undefined, above: Dictionary, seen: Set<Value>): Dictionary[] {
  const own = asDictionary(file.resolve(node));
  if (seen.has(own)) decline('a page that is there twice');
  seen.add(own);
  const whole = new Map([...[...above].filter(([key]) => INHERITED.includes(key)), ...own]);
  const type = own.get('/Type');
  if (type === '/Page' && !own.has('/Kids')) return [whole];
  const leaves = asList(file.get(own, '/Kids')).flatMap((kid) => leavesOf(file, kid, whole, seen));
  return type === '/Pages' && leaves.length === file.get(own, '/Count') ? leaves : decline('a miscounted page');
}

function linksOn(file: PdfFile, page: Dictionary): string[] {
  return asList(file.get(page, '/Annots') ?? []).flatMap((annotation) => {
    if (file.get(annotation, '/Subtype') !== '/Link') decline('a note or form field');
    const target = file.get(annotation, '/A', '/S') === '/URI' && file.get(annotation, '/A', '/URI');
    return (target && Buffer.from(asBytes(target), 'latin1').toString()) || [];
  });
}

function pageOf(file: PdfFile, page: Dictionary): PlainPage {
  const sides = file.numbers(page.get('/MediaBox'));
  const [left = 0, bottom = 0, right = 0, top = 0] = sides;
  const isWhole = !page.has('/CropBox') || file.numbers(page.get('/CropBox')).join() === sides.join();
  if (!isWhole || file.get(page, '/Rotate') || (page.get('/UserUnit') ?? 1) !== 1 || right <= left || top <= bottom)
    decline('a page that is cropped, turned or scaled');
  const contents = file.get(page, '/Contents');
  const streams = contents === undefined ? [] : Array.isArray(contents) ? contents : [page.get('/Contents')];
  return {
    left,
    top,
    width: Math.fround(right - left),
    height: Math.fround(top - bottom),
    resources: asDictionary(file.get(page, '/Resources')),
    content: () => Buffer.concat(streams.flatMap((stream) => [file.stream(stream), Buffer.from('\n')])),
    links: linksOn(file, page),
  };
}

export function pagesOf(file: PdfFile): PlainPage[] {
  const catalog = asDictionary(file.get(file.trailer, '/Root'));
  if (UNKNOWN_IN_CATALOG.some((key) => catalog.has(key))) decline('layers or a form');
  return leavesOf(file, catalog.get('/Pages'), new Map(), new Set()).map((page) => pageOf(file, page));
}
