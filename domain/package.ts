import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** This file runs from `dist/domain`, or from `domain` under the tests. */
export const PACKAGE_ROOT: string = fileURLToPath(
  new URL(import.meta.url.endsWith('.ts') ? '..' : '../..', import.meta.url),
);

export const PACKAGE_VERSION: string = JSON.parse(readFileSync(join(PACKAGE_ROOT, 'package.json'), 'utf8')).version;

/** Processes and threads can only start from compiled files. */
export function compiledPath(...segments: string[]): string {
  return join(PACKAGE_ROOT, 'dist', ...segments);
}
