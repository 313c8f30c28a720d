import { inflateSync } from 'node:zlib';
import { unzipSync, zipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import sharp from 'sharp';

const below = (random, end) => Math.floor(random() * end);

/** From 16 bytes to a disk's block, and at most a quarter of the file. */
function stretchOf({ length }, random) {
  const size = Math.min(16 << below(random, 9), Math.ceil(length / 4));
  const start = below(random, length - size);
  return [start, start + size];
}

const DAMAGES = {
  truncated: (bytes, random) => bytes.subarray(0, below(random, bytes.length)),
  flipped(bytes, random) {
    const copy = Buffer.from(bytes);
    for (let left = 1 << below(random, 4); left; left--) copy[below(random, copy.length)] ^= 1 << below(random, 8);
    return copy;
  },
  zeroed: (bytes, random) => Buffer.from(bytes).fill(0, ...stretchOf(bytes, random)),
  repeated(bytes, random) {
    const [start, end] = stretchOf(bytes, random);
    return Buffer.concat([bytes.subarray(0, end), bytes.subarray(start)]);
  },
};

async function fails(attempt) {
  try {
    await attempt();
    return false;
  } catch {
    return true;
  }
}

const isBadXml = (bytes) => fails(() => new SaxesParser().write(Buffer.from(bytes).toString()).close());
const isBadPicture = (bytes) => fails(() => sharp(bytes, { failOn: 'warning' }).raw().toBuffer());
const hasBadStream = (bytes) =>
  fails(() => {
    for (const match of bytes.toString('latin1').matchAll(/\/FlateDecode[^>]*>>\s*stream\r?\n/g))
      inflateSync(bytes.subarray(match.index + match[0].length));
  });

const ALL = { truncated: true, flipped: true, zeroed: true, repeated: true };
const MARKS_ITS_END = { truncated: true, zeroed: true };

/**
 * Which damage a file of each type gives away, without its original and without Second Look. A changed letter or a
 * lost last line in plain text does not show, nor does a changed byte in a format that has no checksum.
 */
const SHOWS = {
  txt: { zeroed: true },
  md: { zeroed: true },
  html: MARKS_ITS_END,
  rtf: MARKS_ITS_END,
  eml: MARKS_ITS_END,
  json: MARKS_ITS_END,
  doc: { ...MARKS_ITS_END, repeated: true },
  pdf: { ...ALL, flipped: hasBadStream },
  jpg: { ...ALL, flipped: isBadPicture },
  png: ALL,
  zip: ALL,
  docx: ALL,
  odt: ALL,
  xml: { ...MARKS_ITS_END, flipped: isBadXml, repeated: isBadXml },
  rels: { ...MARKS_ITS_END, flipped: isBadXml, repeated: isBadXml },
};

export const typeOf = (name) => name.split('.').at(-1).toLowerCase();

async function damagedAs(kind, { name, bytes }, random) {
  const damaged = DAMAGES[kind](bytes, random);
  const shows = SHOWS[typeOf(name)]?.[kind] ?? false;
  return { kind, bytes: damaged, detectable: shows === true || (shows && (await shows(damaged, bytes))) };
}

/** With a fixed date, so that a seed always gives the same bytes. */
export const packed = (members) => Buffer.from(zipSync(members, { mtime: new Date(2026, 0, 2) }));

/** One member is damaged, the larger the likelier, and the archive is packed again with valid checksums. */
async function damagedInside(kind, { bytes }, random) {
  const members = unzipSync(bytes);
  const lots = Object.entries(members).flatMap(([name, { length }]) => Array(Math.ceil(Math.sqrt(length))).fill(name));
  const name = lots[below(random, lots.length)];
  const member = await damagedAs(kind, { name, bytes: Buffer.from(members[name]) }, random);
  return { kind: `${kind}-inside`, bytes: packed({ ...members, [name]: member.bytes }), detectable: member.detectable };
}

/** The kinds of damage take turns, by `turn`. */
export async function damagedCopy(original, turn, random) {
  const kinds = Object.keys(DAMAGES);
  const inside = turn % (kinds.length * 2) >= kinds.length && !(await fails(() => unzipSync(original.bytes)));
  return (inside ? damagedInside : damagedAs)(kinds[turn % kinds.length], original, random);
}
