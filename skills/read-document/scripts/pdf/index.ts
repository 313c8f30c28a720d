import type { Reader } from '../reader.js';
import { readPlainPdf } from './plain/index.js';

export const readPdf: Reader = async (source) => {
  try {
    if (!source.handling) return readPlainPdf(source);
  } catch {
    // Whatever stopped it, be it damage or a feature that it does not know, PDFium finds the cause.
  }
  return (await import('./by-pdfium.js')).readByPdfium(source);
};
