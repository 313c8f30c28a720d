import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { slantOf } from '../skills/read-document/scripts/ocr/slant.js';
import { strokesOf } from '../skills/read-document/scripts/ocr/strokes.js';
import { SAMPLES } from './support/command.js';

/** The sample photo was made with this slant, in degrees. */
const OWN = -0.8;

async function degreesFound(slant) {
  const { data, info } = await sharp(join(SAMPLES, 'applications', 'photo-cv.jpg'))
    .rotate(slant - OWN, { background: 'white' })
    .toColourspace('b-w')
    .raw()
    .toBuffer({ resolveWithObject: true });
  const radians = slantOf(strokesOf({ data, ...info }));
  return radians && (radians * 180) / Math.PI;
}

test.each([-1.5, 0, 1])('a slant of %s degrees is measured', async (slant) => {
  expect(Math.abs((await degreesFound(slant)) - slant)).toBeLessThan(0.15);
});

test.each([3, -7, 90])('a slant of %s degrees is left to the engine, and not guessed', async (slant) => {
  expect(await degreesFound(slant)).toBeUndefined();
});
