import { join } from 'node:path';
import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { httpError, json, stop } from './support/anthropic/replies.js';
import { attempt, reportIn, secondlook } from './support/command.js';
import { POSTING, resume } from './support/documents.js';
import {
  askedTo,
  dutiful,
  homeFor,
  JUDGED,
  MODEL,
  part,
  REQUIREMENTS,
  RUBRIC,
  RUN,
  requirement,
  seen,
  settings,
  strictApi,
  unscored,
  WITH_MODEL,
  when,
} from './support/model.js';

const ADA = { 'ada.txt': resume() };
const textsOf = (items) => items.map(({ text }) => text);

/** Screens one resume against a posting. The model gives these answers in turn, and then repeats the last. */
async function readWith(posting, ...answers) {
  const api = await strictApi(
    when(RUBRIC, ({ turn }) => {
      const answer = answers[turn - 1] ?? answers.at(-1);
      return answer.requirements ? json({ title: '', ...answer }) : answer;
    }),
  );
  const home = homeFor(api, ADA, { 'in/job.txt': posting });
  fs.removeSync(join(home.cwd, 'in/job.md'));
  const { stderr } = await secondlook(home, ...WITH_MODEL);
  const faults = askedTo(api, RUBRIC).flatMap((params) => seen(params).faults);
  return { home, stderr, faults, job: (await reportIn(home)).job };
}

describe("the model's items stand", () => {
  test('inside run-on text, with their kinds, parts and years', async () => {
    const requirements = [
      requirement('six months as line cook', 'years', ['line cook'], { years: 0.5 }),
      unscored('10+ years of criminal background check', 'condition'),
      requirement('Several years in accounts receivable', 'years', ['accounts receivable']),
      requirement('Two years of baking', 'years', ['baking'], { years: 2 }),
      {
        ...requirement('ServSafe and HACCP'),
        parts: [part('credential', ['ServSafe']), part('credential', ['HACCP'])],
      },
      unscored('Calm under pressure', 'soft'),
      requirement('knife skills', 'competence', ['knife skills'], { required: false }),
      unscored('No tattoos', 'protected'),
    ];
    const posting = `Skip to main contentNight CookYou will prepare meals for our guestsRequirementsAt least six months as line cook10+ years of criminal background checkSeveral years in accounts receivableTwo years of bakingServSafe and HACCPCalm under pressureIdeally knife skillsNo tattoos`;
    const { home, job, faults } = await readWith(posting, { title: 'Night Cook', requirements });
    const evidence = requirements.filter(({ kind }) => kind === 'evidence');
    expect([job.title, faults]).toEqual(['Night Cook', []]);
    expect(job.criteria).toMatchObject(evidence.map(({ text, required }) => ({ text, required })));
    expect(textsOf(job.conditions)).toEqual(['10+ years of criminal background check']);
    expect(job.leftOut).toMatchObject([
      { text: 'Calm under pressure', cause: 'not-judgeable' },
      { text: 'No tattoos', cause: 'protected' },
    ]);
    const { stdout } = await secondlook(home, 'rubric');
    for (const words of ['0.5+ years of line cook', 'competence: accounts receivable', '2+ years of baking', 'HACCP'])
      expect(stdout).toContain(words);
  });

  test.each([
    [
      'Buchhalter (m/w/d)\n\nIhr Profil:\n- Mehrjährige Erfahrung in der Buchhaltung\n- Kenntnisse in „DATEV“, SAP von Vorteil',
      ['mehrjährige Erfahrung in der Buchhaltung', 'Kenntnisse in "DATEV"', 'SAP von Vorteil'],
      ['Mehrjährige Erfahrung in der Buchhaltung', 'Kenntnisse in „DATEV“', 'SAP von Vorteil'],
    ],
    [
      '会计\n\n任职要求:1、本科及以上学历,会计专业2、三年以上总账经验3、熟悉金蝶者优先',
      ['本科及以上学历,会计专业', '三年以上总账经验。', '熟悉金蝶者优先'],
      ['本科及以上学历,会计专业', '三年以上总账经验', '熟悉金蝶者优先'],
    ],
  ])("in the posting's own spelling: %#", async (posting, said, texts) => {
    const requirements = said.map((text) => requirement(text, 'competence', [text]));
    const { job, faults } = await readWith(posting, { requirements });
    expect([textsOf(job.criteria), faults]).toEqual([texts, []]);
  });
});

describe('a requirement that the model passed over', () => {
  const [years, adp, excel, spanish] = REQUIREMENTS;
  const first = { requirements: [years, adp, spanish] };

  test('is put to it once, and a repair need not repeat the rest', async () => {
    const { job, faults, stderr } = await readWith(POSTING, first, { requirements: [excel] });
    expect([textsOf(job.criteria), faults]).toEqual([textsOf(REQUIREMENTS), [expect.stringContaining(excel.text)]]);
    expect(stderr).not.toContain('Warning');
  });

  test('is no criterion if the model says so', async () => {
    const second = { requirements: [...first.requirements, unscored(excel.text, 'duty')] };
    const { job, stderr } = await readWith(POSTING, first, second);
    expect([textsOf(job.criteria), stderr.includes('Warning')]).toEqual([textsOf(first.requirements), false]);
  });

  test.each([
    ['says nothing of it', first],
    ['refuses the repair', stop('refusal')],
  ])('is named in a warning if the model %s', async (_, second) => {
    const { job, stderr } = await readWith(POSTING, first, second);
    expect(textsOf(job.criteria)).toEqual(textsOf(first.requirements));
    expect(stderr).toContain(`not scored: "${excel.text}"`);
  });
});

test.each([[[]], [[requirement('A degree from Yale', 'competence', ['Yale'])]]])(
  "where the model finds nothing usable, the classifier's reading stands with a warning: %#",
  async (requirements) => {
    const { job, stderr } = await readWith(POSTING, { requirements });
    expect(textsOf(job.criteria)).toEqual(textsOf(REQUIREMENTS));
    expect(stderr).toContain('was read without the model');
  },
);

test('a refusal is paid for once, until a person asks for a fresh reading', async () => {
  const api = await strictApi(when(RUBRIC, () => stop('refusal')));
  const home = homeFor(api, ADA);
  for (const _ of [1, 2]) expect((await secondlook(home, ...WITH_MODEL)).stderr).toContain('declined to answer');
  expect([api.asked.length, await reportIn(home)]).toMatchObject([1, { job: { version: 1 }, counts: { scored: 1 } }]);
  expect((await secondlook(home, 'status')).stdout).toContain('was read without the model');

  api.respond = dutiful;
  expect((await secondlook(home, ...WITH_MODEL, '--reread')).stderr).not.toContain('Warning');
  expect([api.asked.length, (await reportIn(home)).job.version]).toEqual([2, 2]);
});

test.each([
  ['is down', () => httpError(529, 'overloaded_error', 'Overloaded'), [], 'keeps failing'],
  ['refuses the key', () => httpError(401, 'authentication_error', 'invalid x-api-key'), [], 'refused the key'],
  ['would cost too much', dutiful, ['--max-cost', '0'], 'cost ceiling'],
])('while the model %s the rules screen everyone, and its later reading stays', async (_, respond, options, why) => {
  const api = await strictApi(respond);
  const home = homeFor(api, ADA, settings({ patienceSeconds: 1 }));
  expect((await attempt(home, ...JUDGED, ...options)).code).toBeGreaterThan(1);
  expect((await secondlook(home, ...WITH_MODEL, ...options)).stderr).toContain(why);
  expect(await reportIn(home)).toMatchObject({ job: { version: 1 }, counts: { scored: 1 } });

  api.respond = dutiful;
  await secondlook(home, ...WITH_MODEL);
  const asked = api.requests.length;
  api.respond = respond;
  for (const run of [RUN, WITH_MODEL]) expect((await secondlook(home, ...run)).stderr).not.toContain('Warning');
  expect([api.requests.length, (await reportIn(home)).job.version]).toEqual([asked, 2]);
});

test('"rubric" asks nothing, and says when the model has yet to read the posting', async () => {
  const api = await strictApi(dutiful);
  const home = homeFor(api, ADA, settings({ name: MODEL }));
  await secondlook(home, ...RUN, '--no-model');
  expect([(await secondlook(home, 'rubric')).stderr, api.requests]).toEqual([
    expect.stringContaining('The model has not read'),
    [],
  ]);
  await secondlook(home, ...RUN);
  expect(await secondlook(home, 'rubric')).toMatchObject({
    stdout: expect.stringContaining('The language model read the posting'),
    stderr: '',
  });
});

test('the posting waits only briefly for a model that is down', async () => {
  const api = await strictApi(() =>
    httpError(429, 'rate_limit_error', 'Slow down', { headers: { 'retry-after': '200' } }),
  );
  expect((await secondlook(homeFor(api, ADA), ...WITH_MODEL)).stderr).toContain('asks for a wait of 200 s');
});

test('a dry run counts the posting, and a run with --batch asks about it at once', async () => {
  const api = await strictApi(dutiful);
  const home = homeFor(api, ADA);
  expect(await secondlook(home, ...WITH_MODEL, '--dry-run')).toMatchObject({
    stdout: expect.stringMatching(/build-rubric, \S+ 1 case/),
    stderr: expect.not.stringContaining('Warning'),
  });
  await secondlook(home, ...WITH_MODEL, '--batch');
  expect([api.batches, api.asked.map((params) => seen(params).title)]).toEqual([[], [RUBRIC]]);
  expect((await secondlook(home, ...WITH_MODEL, '--dry-run')).stdout).toContain('would cost nothing');
});
