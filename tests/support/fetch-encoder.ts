// Runs once before all tests, so that none of them downloads the encoder. In CI, not having it is a failure.
import { requireEncoder } from '../../model/encoder.js';

const tell = (line) => process.stderr.write(`${line}\n`);

export async function setup(project) {
  const encoder = await requireEncoder(undefined, tell).catch((error) => {
    if (process.env.CI) throw error;
    tell(`${error.message} The tests that need it are skipped.`);
  });
  project.provide('hasEncoder', encoder !== undefined);
}
