import { LEAST_CONTRAST, opened, type Raster } from './pixels.js';

/** In pixels. The paper's shade and the ink's strength are worked out for squares of this side. */
const CELL = 6;
/** In cells. Within a square of this side, there is more paper than ink. */
const PAPER_REACH = 11;
/** In cells, to each side: ink is measured against the strongest that is this near. */
const INK_REACH = 3;

/**
 * Makes all print black on white: in a shadow, in pale grey, or white on a dark band. The engine has one threshold for
 * the whole page, and takes what lies on the wrong side of it for paper or for a picture. What has less than
 * `leastContrast` is not seen by a person either, and stays out of sight.
 */
export async function evenlyLit(grey: Raster, leastContrast: number): Promise<Raster> {
  const { data, width, height } = grey;
  const [columns, rows] = [Math.ceil(width / CELL), Math.ceil(height / CELL)];
  const small = await opened(grey)
    .resize(columns, rows, { fit: 'fill', kernel: 'nearest' })
    .toColourspace('b-w')
    .raw()
    .toBuffer();
  const paper = await opened({ ...grey, data: small, width: columns, height: rows })
    .median(Math.min(PAPER_REACH, columns, rows))
    .toColourspace('b-w')
    .raw()
    .toBuffer();
  const ink = new Uint8Array(data.length);
  const strongest = new Uint8Array(columns * rows);
  const forEachPixel = (visit: (at: number, cell: number) => void) => {
    for (let y = 0; y < height; y++)
      for (let x = 0, first = Math.floor(y / CELL) * columns; x < width; x++)
        visit(y * width + x, first + Math.floor(x / CELL));
  };
  forEachPixel((at, cell) => {
    const contrast = Math.abs((data[at] as number) - (paper[cell] as number));
    ink[at] = contrast < leastContrast ? 0 : contrast;
    strongest[cell] = Math.max(strongest[cell] as number, ink[at] as number);
  });
  const near = strongest.map((_, cell) => {
    let most = LEAST_CONTRAST * 2;
    for (let down = -INK_REACH; down <= INK_REACH; down++)
      for (let across = -INK_REACH; across <= INK_REACH; across++)
        most = Math.max(most, strongest[cell + down * columns + across] ?? 0);
    return most;
  });
  forEachPixel((at, cell) => {
    ink[at] = 255 - (255 * (ink[at] as number)) / (near[cell] as number);
  });
  return { ...grey, data: ink };
}
