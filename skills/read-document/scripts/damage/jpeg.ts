import { type Codes, MARK, onlyScanOf } from './jpeg-header.js';

// A JPEG has no checksum. After damage its decoder falls back into step, in another shade or at another place in the
// picture, and sharp does not pass on what the decoder notices at the end. So the blocks are counted here.

/** Some cameras leave a few bytes after the last block. */
const SPARE_BYTES = 8;
const COEFFICIENTS = 64;
const SIXTEEN_ZEROS = 0xf0;

/** Reads bits up to the next marker. Beyond it, or at a code that its table lacks, it is `broken`. */
interface Bits {
  jpeg: Buffer;
  at: number;
  byte: number;
  left: number;
  broken: boolean;
}

function nextBit(bits: Bits): number {
  if (!bits.left) {
    const byte = bits.jpeg[bits.at++];
    if (byte === undefined || (byte === MARK && bits.jpeg[bits.at++] !== 0)) bits.broken = true;
    bits.byte = byte ?? 0;
    bits.left = 8;
  }
  return (bits.byte >> --bits.left) & 1;
}

/** Passes over a symbol and the value that follows it. */
function nextSymbol(bits: Bits, { last, offset, symbols }: Codes): number {
  for (let length = 1, code = 0; length <= 16; length++) {
    code = code * 2 + nextBit(bits);
    if (code > (last[length] as number)) continue;
    const symbol = symbols[code + (offset[length] as number)] ?? 0;
    for (let size = symbol & 15; size; size--) nextBit(bits);
    return symbol;
  }
  bits.broken = true;
  return 0;
}

function passBlock(bits: Bits, mean: Codes, detail: Codes): void {
  nextSymbol(bits, mean);
  let filled = 1;
  while (filled < COEFFICIENTS) {
    const symbol = nextSymbol(bits, detail);
    if (!(symbol & 15) && symbol !== SIXTEEN_ZEROS) return;
    filled += (symbol >> 4) + 1;
  }
  bits.broken ||= filled > COEFFICIENTS;
}

/** Whether the data ends here. An encoder fills its last byte with ones; zeros or a few stray bytes may follow that. */
function passMarker(bits: Bits): boolean {
  const { jpeg, at, byte, left } = bits;
  const marker = jpeg.subarray(at).findIndex((each, index, rest) => each === MARK && rest[index + 1] !== 0);
  const spare = jpeg.subarray(at, marker < 0 ? at : at + marker);
  bits.at += spare.length + 1;
  while (jpeg[bits.at++] === MARK);
  bits.left = 0;
  const filled = (byte + 1) % 2 ** left === 0;
  return !spare.length || (filled && (spare.length <= SPARE_BYTES || spare.every((each) => !each)));
}

/** Whether the data fails to make just the blocks that fill the picture. */
export function isOutOfStep({ buffer, byteOffset, length }: Uint8Array): boolean {
  const jpeg = Buffer.from(buffer, byteOffset, length);
  const scan = onlyScanOf(jpeg);
  if (!scan) return false;
  const bits = { jpeg, at: scan.start, byte: 0, left: 0, broken: false };
  for (let unit = 1; unit <= scan.units; unit++) {
    for (const [mean, detail] of scan.blocks) passBlock(bits, mean, detail);
    const atMarker = unit === scan.units || unit % scan.restartEvery === 0;
    if (bits.broken || (atMarker && !passMarker(bits))) return true;
  }
  return false;
}
