import sharp, { type Sharp } from 'sharp';
import { messageOf } from '../../../../domain/errors.js';
import type { Page } from '../../../../domain/reading.js';
import { DAMAGED_IN_PART } from '../damage/doubt.js';
import { pictureOf } from '../handlings/picture.js';
import { layOut } from '../layout/index.js';
import { ocrDoubts } from '../ocr/doubts.js';
import { type Raster, type Recognised, recognise } from '../ocr/index.js';
import {
  type Content,
  checkPageCount,
  checkPageNumber,
  type Drawn,
  type Reader,
  Refusal,
  type Source,
} from '../reader.js';

/** A picture's shorter side is taken to be the width of a sheet of A4, whatever resolution it states. */
const PAGE_WIDTH = 595;
const MOST_PIXELS = 30e6;
/** Some phones write this slip into every photo. */
const HARMLESS = /Invalid SOS parameters/;

/** One page of a picture file. */
interface Shot {
  bytes: Uint8Array;
  page: number;
  /** Any damage makes it fail. Otherwise only a missing end does. */
  strict?: boolean;
}

async function open(
  { bytes, page, strict }: Shot,
  { limits }: Source,
): Promise<{ image: Sharp; width: number; height: number }> {
  // Damaged JPEG data is a mere warning, while scanners' TIFF files draw warnings that mean nothing.
  const isJpeg = bytes[0] === 0xff;
  const failOn = strict ? (isJpeg ? 'warning' : 'error') : 'truncated';
  const image = sharp(bytes, { page, limitInputPixels: false, failOn });
  const { width, height } = (await image.metadata()).autoOrient;
  if (width * height > limits.megapixels * 1e6) {
    throw new Refusal(
      'too-large',
      `The picture has ${Math.ceil((width * height) / 1e6)} megapixels; the limit is ${limits.megapixels} (limits.megapixels).`,
    );
  }
  return { image: image.autoOrient().flatten({ background: 'white' }), width, height };
}

async function rasterOf(shot: Shot, source: Source): Promise<Raster> {
  const { image, width, height } = await open(shot, source);
  const short = Math.min(width, height);
  const wanted = (PAGE_WIDTH * source.thresholds.ocr.dotsPerInch) / 72;
  const zoom = Math.min(
    Math.max(1, wanted / short),
    (wanted * 1.5) / short,
    4,
    Math.sqrt(MOST_PIXELS / (width * height)),
    30_000 / Math.max(width, height),
  );
  const { data, info } = await image
    .resize({ width: Math.ceil(width * zoom) })
    .toColourspace('b-w')
    .raw({ depth: 'uchar' })
    .toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height, channels: 1, scale: (short * zoom) / PAGE_WIDTH };
}

export async function drawPicture(shots: readonly Shot[], page: number, source: Source): Promise<Drawn> {
  checkPageNumber(page, shots.length);
  return pictureOf((await open(shots[page - 1] as Shot, source)).image, shots.length);
}

export async function readPictures(shots: readonly Shot[], source: Source): Promise<Content> {
  const read: Recognised[] = [];
  let damaged = false;
  for (const shot of shots) {
    const raster = await rasterOf({ ...shot, strict: true }, source).catch((error) => {
      damaged ||= !HARMLESS.test(messageOf(error));
      return rasterOf(shot, source);
    });
    read.push(await recognise(raster, source));
  }
  const pages = read.map(
    ({ sheet: { width, height }, confidence, turn }): Page => ({ width, height, source: 'ocr', confidence, turn }),
  );
  const lines = layOut(
    read.map(({ sheet }) => sheet),
    source.thresholds.headingWords,
  );
  const anomalies = [...ocrDoubts(pages, source.thresholds), ...(damaged ? [DAMAGED_IN_PART] : [])];
  return { reader: 'Tesseract', pages, lines, hidden: [], links: [], anomalies };
}

export const readImage: Reader = async (source) => {
  const { bytes, handling } = source;
  const { pages = 1, format } = await sharp(bytes, { limitInputPixels: false }).metadata();
  const count = format === 'tiff' ? pages : 1;
  checkPageCount(count, source);
  const shots = Array.from({ length: count }, (_, page) => ({ bytes, page }));
  if (handling?.kind === 'draw') return drawPicture(shots, handling.page, source);
  if (!source.ocr) throw new Refusal('no-text-layer', 'It is a picture, with no stored text.');
  return readPictures(shots, source);
};
