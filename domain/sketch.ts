/** A MinHash of a text: the share of places in which two sketches agree estimates how alike the texts are. */
export type Sketch = number[];

const LENGTH = 48;
const FEWEST_WORDS = 30;

function mixed(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

function hashOf(word: string): number {
  let hash = 0;
  for (let index = 0; index < word.length; index++) hash = Math.imul(hash ^ word.charCodeAt(index), 0x01000193);
  return hash;
}

/** Over runs of three words. Empty for a text that is too short to tell from others. */
export function sketchOf(text: string): Sketch {
  const words = (text.toLowerCase().match(/\p{Script=Han}|[\p{L}\p{N}]+/gu) ?? []).map(hashOf);
  if (words.length < FEWEST_WORDS) return [];
  const runs = words
    .slice(2)
    .map((word, index) => mixed(mixed(words[index] as number) + (words[index + 1] as number)) ^ word);
  return Array.from({ length: LENGTH }, (_, seed) => {
    const salt = mixed(seed + 1);
    return runs.reduce((least, run) => Math.min(least, mixed(run ^ salt) >>> 8), 2 ** 24);
  });
}

export function likeness(a: Sketch, b: Sketch): number {
  return a.filter((value, index) => value === b[index]).length / (a.length || 1);
}
