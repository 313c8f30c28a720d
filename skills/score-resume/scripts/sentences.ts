import { addTo, type Encoder, type KeptVectors, normalise } from '../../../domain/encoder.js';
import { fingerprint } from '../../../domain/hash.js';

/** The encoder's vectors for one resume, each worked out once. */
export interface Sentences {
  /** Of a text of the resume. */
  own(text: string): Promise<Float32Array>;
  /** Of a text of the rubric. */
  asked(text: string): Promise<Float32Array>;
  /** All of the resume's vectors, if some of them are new. */
  toKeep(): KeptVectors | undefined;
}

const MOST_REMEMBERED = 5000;
/** Rubrics and common job titles come up again and again. */
const remembered = new Map<string, Promise<string>>();

/** A byte to a dimension. New vectors pass through it too, so that a kept one gives the same score. */
function pack(vector: Float32Array): string {
  const scale = 127 / vector.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-9);
  return Buffer.from(Int8Array.from(vector, (value) => Math.round(value * scale)).buffer).toString('base64');
}

const unpack = (packed: string) => normalise(new Float32Array(new Int8Array(Buffer.from(packed, 'base64'))));

export function openSentences(encoder: Encoder, kept: KeptVectors = {}): Sentences {
  const vectors = { ...kept };
  function encode(text: string): Promise<string> {
    if (remembered.size > MOST_REMEMBERED) remembered.clear();
    const packed = remembered.get(text) ?? encoder.encode(text).then(pack);
    remembered.set(text, packed);
    return packed;
  }
  return {
    asked: async (text) => unpack(await encode(text.toLowerCase())),
    async own(text) {
      const key = fingerprint([encoder.name, text.toLowerCase()]);
      vectors[key] ??= await encode(text.toLowerCase());
      return unpack(vectors[key]);
    },
    toKeep: () => (Object.keys(vectors).length > Object.keys(kept).length ? vectors : undefined),
  };
}

export const centred = (vector: Float32Array, centre: readonly number[]): Float32Array =>
  normalise(addTo(normalise(vector), Float32Array.from(centre), -1));
