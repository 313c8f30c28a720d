import { dirname, join, relative, sep } from 'node:path';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../domain/package.js';

/** The orchestrator reaches skills only through its loader. */
const MAY_IMPORT = {
  domain: [],
  skills: ['domain'],
  model: ['domain'],
  memory: ['domain'],
  queue: ['domain'],
  intake: ['domain'],
  orchestrator: ['domain', 'model', 'memory', 'queue', 'intake'],
  report: ['domain', 'memory'],
  review: ['domain', 'memory', 'orchestrator', 'report'],
  cli: ['domain', 'model', 'memory', 'queue', 'intake', 'orchestrator', 'report', 'review'],
  api: ['domain', 'memory', 'orchestrator', 'report', 'cli'],
};

test.each(Object.entries(MAY_IMPORT))('%s imports no folder but %j', (folder, allowed) => {
  const files = fs.readdirSync(join(PACKAGE_ROOT, folder), { recursive: true }).filter((name) => name.endsWith('.ts'));
  const imported = files.flatMap((name) => {
    const path = join(PACKAGE_ROOT, folder, name);
    const targets = [...fs.readFileSync(path, 'utf8').matchAll(/(?:from |import ?\(?)'(\.[^']+)'/g)];
    return targets.map(([, target]) => ({
      name,
      folder: relative(PACKAGE_ROOT, join(dirname(path), target)).split(sep)[0],
    }));
  });
  expect(imported.length).toBeGreaterThan(0);
  expect(imported.filter((each) => each.folder !== folder && !allowed.includes(each.folder))).toEqual([]);
});
