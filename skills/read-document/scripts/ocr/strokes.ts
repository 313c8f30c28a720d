import { LEAST_CONTRAST, type Raster } from './pixels.js';

/** In pixels. The page is cut into upright strips this wide, within which a slant makes little difference. */
export const STRIP = 32;

/** For each strip and row, how many upright edges of ink it has. Letters have many, and rules and frames have none. */
export type Strokes = readonly Uint8Array[];

export function strokesOf({ data, width, height }: Raster): Strokes {
  return Array.from({ length: Math.floor((width - 2) / STRIP) }, (_, strip) => {
    const rows = new Uint8Array(height);
    for (let y = 0; y < height; y++) {
      const start = y * width + strip * STRIP;
      let edges = 0;
      for (let at = start; at < start + STRIP; at += 2)
        if (Math.abs((data[at] as number) - (data[at + 2] as number)) > LEAST_CONTRAST) edges++;
      rows[y] = edges;
    }
    return rows;
  });
}
