import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { PDFParse } from 'pdf-parse';
import { readPlainText } from '../formats/text.js';
import type { Content, Source } from '../reader.js';

/** The second opinion on a PDF that PDFium refuses. It sees neither positions nor colours, so a person is asked. */
export async function salvagePdf(source: Source): Promise<Content | undefined> {
  const pdfjs = createRequire(createRequire(import.meta.url).resolve('pdf-parse')).resolve('pdfjs-dist/package.json');
  // Without the character maps, some Chinese PDFs give no text at all.
  const cMapUrl = `${join(dirname(pdfjs), 'cmaps')}/`;
  const parser = new PDFParse({
    data: Uint8Array.from(source.bytes),
    cMapUrl,
    cMapPacked: true,
    verbosity: 0,
    isEvalSupported: false,
  });
  try {
    const { pages, total } = await parser.getText({ first: source.limits.pages });
    if (total > pages.length || !pages.length || pages.some(({ text }) => !text.trim())) return undefined;
    const reason =
      'The PDF is damaged. Its text was recovered, but not its layout, and hidden text could not be told apart.';
    const content = readPlainText(pages.map(({ text }) => text).join('\n\f'), source);
    return { ...content, reader: 'pdf-parse', anomalies: [{ kind: 'garbled-text', variant: 'repaired', reason }] };
  } catch {
    return undefined;
  } finally {
    await parser.destroy();
  }
}
