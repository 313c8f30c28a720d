/** For each length in bits, the last code of that length, and what to add to a code to find its symbol. */
export interface Codes {
  last: number[];
  offset: number[];
  symbols: Uint8Array;
}

/** The data of a JPEG that holds its whole picture in one pass. */
export interface Scan {
  start: number;
  /** How many units of blocks fill the picture, and after how many of them the data restarts. 0 is never. */
  units: number;
  restartEvery: number;
  /** The codes for each block of a unit: for its mean shade, and for its detail. */
  blocks: [mean: Codes, detail: Codes][];
}

export const MARK = 0xff;
const [FRAMES, TABLES, RESTARTS, SCAN] = [[0xc0, 0xc1], 0xc4, 0xdd, 0xda];

function learnCodes(segment: Buffer, tables: Map<number, Codes>): void {
  for (let at = 0; at + 17 <= segment.length; ) {
    const [last, offset] = [[-1], [0]];
    let count = 0;
    for (let length = 1, code = 0; length <= 16; length++, code *= 2) {
      offset.push(count - code);
      code += segment[at + length] as number;
      count += segment[at + length] as number;
      last.push(code - 1);
    }
    tables.set(segment[at] as number, { last, offset, symbols: segment.subarray(at + 17, at + 17 + count) });
    at += 17 + count;
  }
}

function layoutOf(frame: Buffer, scan: Buffer, tables: Map<number, Codes>): Pick<Scan, 'units' | 'blocks'> | undefined {
  const channels = frame[5] ?? 0;
  if (!channels || scan[0] !== channels) return undefined;
  const blocks: Scan['blocks'] = [];
  let [wide, high] = [1, 1];
  for (let channel = 0; channel < channels; channel++) {
    const [sampling = 0, choice = 0] = [channels === 1 ? 0x11 : frame[7 + channel * 3], scan[2 + channel * 2]];
    const [mean, detail] = [tables.get(choice >> 4), tables.get(0x10 + (choice & 15))];
    if (!mean || !detail) return undefined;
    [wide, high] = [Math.max(wide, sampling >> 4), Math.max(high, sampling & 15)];
    for (let left = (sampling >> 4) * (sampling & 15); left; left--) blocks.push([mean, detail]);
  }
  return { blocks, units: Math.ceil(frame.readUInt16BE(3) / 8 / wide) * Math.ceil(frame.readUInt16BE(1) / 8 / high) };
}

/** Undefined for any other kind of JPEG, such as a progressive one. */
export function onlyScanOf(jpeg: Buffer): Scan | undefined {
  const tables = new Map<number, Codes>();
  let frame: Buffer | undefined;
  let restartEvery = 0;
  for (let at = 2; jpeg[at] === MARK && at + 4 <= jpeg.length; ) {
    const [kind, end] = [jpeg[at + 1] as number, at + 2 + jpeg.readUInt16BE(at + 2)];
    const segment = jpeg.subarray(at + 4, end);
    if (FRAMES.includes(kind)) frame = segment;
    if (kind === TABLES) learnCodes(segment, tables);
    if (kind === RESTARTS && segment.length === 2) restartEvery = segment.readUInt16BE(0);
    if (kind === SCAN) {
      const layout = frame && layoutOf(frame, segment, tables);
      return layout?.units ? { ...layout, start: end, restartEvery } : undefined;
    }
    at = end;
  }
  return undefined;
}
