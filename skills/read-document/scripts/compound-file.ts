import { Refusal } from './reader.js';

// The container of Word 97 files and Outlook messages, after [MS-CFB]. The common library follows a chain that loops
// until memory runs out, which would turn a damaged file into a crash.

const LAST_REGULAR_SECTOR = 0xfffffffa;
const [ENTRY_SIZE, SMALL_SECTOR_SIZE, SMALLEST_LARGE_STREAM] = [128, 64, 4096];

function damaged(): never {
  throw new Refusal('corrupt', 'The file is damaged or stops before its end, as after an interrupted download.');
}

const numbersIn = (bytes: Buffer) =>
  Array.from({ length: bytes.length >> 2 }, (_, index) => bytes.readUInt32LE(index * 4));

function chain(first: number, next: readonly number[], sector: (number: number) => Buffer): Buffer {
  const sectors: Buffer[] = [];
  for (let at = first; at <= LAST_REGULAR_SECTOR; at = next[at] ?? damaged()) {
    if (sectors.push(sector(at)) > next.length) damaged();
  }
  return Buffer.concat(sectors);
}

/** The streams and folders at the top of the file, by name. A stream is read when its function is called. */
export function streamsOf(content: Uint8Array): Map<string, () => Buffer> {
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  const size = bytes.length < 512 ? damaged() : ({ 9: 512, 12: 4096 }[bytes.readUInt16LE(30)] ?? damaged());
  const sector = (number: number) =>
    (number + 1) * size < bytes.length ? bytes.subarray((number + 1) * size, (number + 2) * size) : damaged();
  const tableSectors = numbersIn(bytes.subarray(76, 512));
  for (let at = bytes.readUInt32LE(68); at <= LAST_REGULAR_SECTOR; ) {
    const more = numbersIn(sector(at));
    at = more.pop() ?? damaged();
    if (tableSectors.push(...more) > bytes.length / 64) damaged();
  }
  const table = tableSectors
    .slice(0, Math.min(bytes.readUInt32LE(44), bytes.length / size / 100 + 1))
    .flatMap((number) => (number <= LAST_REGULAR_SECTOR ? numbersIn(sector(number)) : []));
  const large = (first: number) => chain(first, table, sector);
  const directory = large(bytes.readUInt32LE(48));
  const entry = (id: number) =>
    (id + 1) * ENTRY_SIZE <= directory.length ? directory.subarray(id * ENTRY_SIZE, (id + 1) * ENTRY_SIZE) : damaged();

  function small(first: number): Buffer {
    const store = large(entry(0).readUInt32LE(116));
    return chain(first, numbersIn(large(bytes.readUInt32LE(60))), (at) =>
      store.subarray(at * SMALL_SECTOR_SIZE, (at + 1) * SMALL_SECTOR_SIZE),
    );
  }

  const streams = new Map<string, () => Buffer>();
  // The entries of one folder form a tree; a set visits each once, also those that are added on the way.
  const siblings = new Set([entry(0).readUInt32LE(76)]);
  for (const id of siblings) {
    if (id > LAST_REGULAR_SECTOR) continue;
    const own = entry(id);
    const [first, length] = [own.readUInt32LE(116), own.readUInt32LE(120)];
    siblings.add(own.readUInt32LE(68)).add(own.readUInt32LE(72));
    streams.set(own.toString('utf16le', 0, 64).split('\0')[0] as string, () => {
      const data = length < SMALLEST_LARGE_STREAM ? small(first) : large(first);
      return data.length < length ? damaged() : data.subarray(0, length);
    });
  }
  return streams;
}
