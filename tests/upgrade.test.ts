import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import fs from 'fs-extra';
import { expect, test } from 'vitest';
import { PACKAGE_ROOT } from '../domain/package.js';
import { attempt, reportIn, secondlook } from './support/command.js';
import { fixture, homeOfSchema5, RUBRIC } from './support/schema-5.js';
import { service } from './support/service.js';

const OFFER = expect.stringContaining('rubric --reread');

const criteriaIn = ({ criteria }) => criteria.map(({ met: _, ...criterion }) => criterion);

function expectDecisionsKept(report) {
  const { mark, criteria, flags } = report.of('ada.txt');
  expect([mark, flags.filter(({ open }) => open)]).toEqual(['shortlist', []]);
  expect(criteria[1]).toMatchObject({ verdict: 'not-shown', overruled: { by: 'Rita', was: 'met' }, unsure: false });
}

function expectReadAfresh(report) {
  expect(report.job).toMatchObject({
    reader: 'classifier',
    criteria: [
      { id: 'c1', weight: 9, synonyms: ['wages clerk'] },
      { id: 'c2' },
      { id: 'c3' },
      { id: 'c6' },
      { id: 'c7' },
    ],
    conditions: [{ text: 'Must be 18 years or older' }, { text: 'Must live within 30 miles of Dallas' }],
  });
  expect(report.warnings).not.toContainEqual(OFFER);
  expectDecisionsKept(report);
}

test('a job of schema 5 keeps its criteria, edits and decisions, until it is read afresh', async () => {
  const home = homeOfSchema5();
  const opened = await reportIn(home);
  const earlier = {
    reader: 'earlier',
    provisional: false,
    role: { weight: 0 },
    tiers: { A: 72, B: 45 },
    baseTiers: null,
  };
  expect(opened).toMatchObject({ job: earlier, documents: [{ score: 50, tier: 'B', role: null }] });
  expect(opened.job.criteria).toHaveLength(7);
  expectDecisionsKept(opened);

  expect((await secondlook(home, 'run', 'in')).stdout).toEqual(OFFER);
  const rerun = await reportIn(home);
  expect(rerun.job).toMatchObject({ ...earlier, leftOut: opened.job.leftOut });
  expect(criteriaIn(rerun.job)).toEqual(criteriaIn(opened.job));
  expectDecisionsKept(rerun);

  const preview = JSON.parse((await secondlook(home, 'rubric', '--reread', '--format', 'json')).stdout);
  expect([(await reportIn(home)).job, fs.readFileSync(join(home, RUBRIC), 'utf8')]).toEqual([
    rerun.job,
    fixture('rubric.yaml'),
  ]);
  await secondlook(home, 'run', 'in', '--reread');
  const reread = await reportIn(home);
  expectReadAfresh(reread);
  expect([criteriaIn(reread.job), reread.job.baseTiers]).toEqual([preview.criteria, preview.tiers]);
  expect(fs.readFileSync(join(home, RUBRIC), 'utf8')).toContain('# Agreed with finance');
  await secondlook(home, 'run', 'in');
  expect((await reportIn(home)).job).toEqual(reread.job);
});

test('a running service takes the new reading when it is handed --reread, and limits that the user set stay', async () => {
  const home = homeOfSchema5((rubric) => rubric.replace('A: 72', 'A: 80'));
  await service(home, 'watch', 'in');
  const { stderr } = await secondlook(home, 'run', 'in', '--reread');
  expect(stderr).toMatch(/Handed to.*to ask about +Must be 18/s);
  const report = await reportIn(home);
  expectReadAfresh(report);
  expect(report.job).toMatchObject({ tiers: { A: 80, B: 45 }, baseTiers: null });
  expect(await attempt(home, 'run', 'in', '--reread', '--schedule', '0 2 * * *')).toMatchObject({ code: 2 });
});

test('a program can have the posting read afresh', async () => {
  const home = homeOfSchema5();
  const { screen } = await import(pathToFileURL(join(PACKAGE_ROOT, 'dist', 'api', 'index.js')).href);
  await screen([join(home, 'in')], {
    posting: join(home, 'in', 'job.md'),
    workspace: join(home, 'screening'),
    reread: true,
  });
  expectReadAfresh(await reportIn(home));
});
