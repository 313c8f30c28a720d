import type { Anomaly } from '../../../../domain/flag.js';
import type { HiddenText, Page } from '../../../../domain/reading.js';
import { HOW, tokensMissing, tokensOf } from '../hidden.js';
import { layOut } from '../layout/index.js';
import { holdsCentre, type Sheet, wordsOf } from '../layout/piece.js';
import { ocrDoubts } from '../ocr/doubts.js';
import { type Content, checkPageCount, namePages, type Reader, Refusal, type Source } from '../reader.js';
import { linksOf, render } from './page.js';
import { type Pdfium, withDocument } from './pdfium.js';
import { readTextLayer, type TextLayer } from './text-layer.js';

interface ReadPage {
  sheet: Sheet;
  hidden: HiddenText[];
  confidence?: number;
}

const MOST_OCR_PIXELS = 30e6;
const textOn = ({ pieces }: Sheet) => pieces.map(wordsOf).join(' ');

/** A searchable scan's own layer is honest where it says what the picture says. */
function unseenIn(layer: readonly HiddenText[], seen: string): HiddenText[] {
  return layer.flatMap(({ text, page }) => {
    const stretches = text.match(/(?:\S{1,24}\s*){1,8}/g) ?? [];
    const absent = stretches.filter(
      (words) => tokensOf(words).length >= 4 && tokensMissing(words, seen).length > tokensOf(words).length * 0.7,
    );
    return absent.length ? [{ text: absent.join(''), page, how: HOW.layer }] : [];
  });
}

async function readByOcr({ page, sheet, hidden, lack }: TextLayer, source: Source): Promise<ReadPage> {
  const { recognise } = await import('../ocr/index.js');
  const { data, width, height, scale } = render(page, source.thresholds.ocr.dotsPerInch / 72, MOST_OCR_PIXELS);
  const scanned = await recognise({ data, width, height, channels: 4, scale }, source.thresholds);
  const [layer, seen] = [textOn(sheet), textOn(scanned.sheet)];
  // Text in a language with unusual spelling looks garbled, until OCR finds the same words.
  if (
    lack === 'garbled' &&
    tokensOf(layer).length > 20 &&
    tokensMissing(layer, seen).length < new Set(tokensOf(layer)).size * 0.15
  )
    return { sheet, hidden };
  const fresh = scanned.sheet.pieces.filter((piece) => !sheet.pieces.some(({ box }) => holdsCentre(box, piece.box)));
  // Beside plenty of real text, a picture without words is a photo or an ornament.
  if (lack === 'picture' && layer.length > 300 && tokensOf(fresh.map(wordsOf).join(' ')).length < 12)
    return { sheet, hidden };
  if (lack === 'garbled') return { ...scanned, hidden: [] };
  const pieces = scanned.upright ? [...sheet.pieces, ...fresh] : scanned.sheet.pieces;
  return { ...scanned, sheet: { ...scanned.sheet, pieces }, hidden: unseenIn(hidden, `${layer} ${seen}`) };
}

function ocrRequest(lacks: readonly TextLayer['lack'][]): Refusal {
  const pagesWith = (...kinds: TextLayer['lack'][]) =>
    lacks.flatMap((lack, index) => (kinds.includes(lack) ? index + 1 : []));
  const [garbled, pictures] = [pagesWith('garbled'), pagesWith('scan', 'picture')];
  if (garbled.length)
    return new Refusal(
      'garbled-text',
      `${namePages(garbled)}: the stored text is nonsense, although the page may look fine.`,
    );
  return new Refusal('no-text-layer', `${namePages(pictures)}: there is a picture where text would be, as in a scan.`);
}

const [PRINTED_ANNOTATIONS, FLATTENED] = [0, 1];

/** Form fields and typed-on notes are part of what a person sees, so they are merged into the page first. */
function openPage({ call }: Pdfium, document: number, index: number): number {
  const handle = call.FPDF_LoadPage(document, index);
  if (!handle) throw new Refusal('corrupt', `Page ${index + 1} of the PDF is damaged.`);
  const written = Array.from({ length: call.FPDFPage_GetAnnotCount(handle) }, (_, position) => {
    const annotation = call.FPDFPage_GetAnnot(handle, position);
    const type = call.FPDFAnnot_GetSubtype(annotation);
    call.FPDFPage_CloseAnnot(annotation);
    return type;
  }).some((type) => WRITTEN_ANNOTATIONS.includes(type));
  if (!written || call.FPDFPage_Flatten(handle, PRINTED_ANNOTATIONS) !== FLATTENED) return handle;
  call.FPDF_ClosePage(handle);
  return call.FPDF_LoadPage(document, index);
}

/** Free text, stamp and form field. */
const WRITTEN_ANNOTATIONS = [3, 13, 20];

async function readPages(pdfium: Pdfium, document: number, source: Source): Promise<Content> {
  const count = pdfium.call.FPDF_GetPageCount(document);
  checkPageCount(count, source);
  const read: ReadPage[] = [];
  const lacks: TextLayer['lack'][] = [];
  const links: string[] = [];
  for (let index = 0; index < count; index++) {
    const handle = openPage(pdfium, document, index);
    try {
      const layer = readTextLayer(pdfium, handle, index + 1, source.thresholds);
      lacks.push(layer.lack);
      links.push(...linksOf(layer.page, document));
      read.push(layer.lack && source.ocr ? await readByOcr(layer, source) : layer);
    } finally {
      pdfium.call.FPDF_ClosePage(handle);
    }
  }
  if (!source.ocr && lacks.some(Boolean)) throw ocrRequest(lacks);
  const pages = read.map(
    ({ sheet: { width, height }, confidence }): Page => ({
      width,
      height,
      source: confidence === undefined ? 'text' : 'ocr',
      confidence,
    }),
  );
  return {
    reader: pages.some(({ source }) => source === 'ocr') ? 'PDFium and Tesseract' : 'PDFium',
    pages,
    lines: layOut(
      read.map(({ sheet }) => sheet),
      source.thresholds.headingWords,
    ),
    hidden: read.flatMap(({ hidden }) => hidden),
    links,
    anomalies: ocrDoubts(pages, source.thresholds),
  };
}

const CUT_OFF: Anomaly = {
  kind: 'garbled-text',
  variant: 'repaired',
  reason: 'The end of the PDF is missing, so some of its text may be too.',
};

export const readPdf: Reader = async (source) => {
  const { buffer, byteOffset, length } = source.bytes;
  const whole = Buffer.from(buffer, byteOffset, length).lastIndexOf('%%EOF') >= 0;
  const content = await withDocument(source.bytes, source.passwords, (pdfium, document) =>
    readPages(pdfium, document, source),
  );
  if (content && (whole || content.lines.length))
    return whole ? content : { ...content, anomalies: [CUT_OFF, ...(content.anomalies ?? [])] };
  const salvaged = await (await import('./salvage.js')).salvagePdf(source);
  if (salvaged) return salvaged;
  throw new Refusal(
    'corrupt',
    whole ? 'The PDF is damaged.' : 'The PDF stops before its end, as after an interrupted download.',
  );
};
