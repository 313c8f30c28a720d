import fs from 'fs-extra';
import { describe, expect, test } from 'vitest';
import { attempt, folderWith, openKinds, reportIn, SAMPLES, secondlook } from './support/command.js';
import { POSTING, resume, zip } from './support/documents.js';

const examples = (skill, text, workspace = 'screening') => ({
  [`${workspace}/skills/${skill}/assets/examples.yaml`]: text,
});
const described = (name) => ({
  [`screening/skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: x\n---\nDo it.\n`,
});
const scripted = (name, body) => ({
  ...described(name),
  [`screening/skills/${name}/scripts/index.mjs`]: `export function run(input) { ${body} }`,
  'screening/secondlook.yaml': `trustedSkills: [${name}]`,
});

describe('skills test', () => {
  const WAGEWISE = '- {about: our system, asks: Experience with Wagewise, deed: Ran Paymill Pro., verdict: met}';

  test('passes the built-in examples, a line to a skill', async () => {
    const { stdout } = await secondlook(folderWith(), 'skills', 'test');
    expect(stdout).toMatch(/^([a-z-]+: [1-9]\d* passed, 0 failed\n){7,}$/);
  });

  test("fails a recruiter's example until the word list is mended, with --workspace on either side", async () => {
    const home = folderWith(examples('score-resume', WAGEWISE, 'desk'));
    const { code, stdout } = await attempt(home, 'skills', '--workspace', 'desk', 'test', 'score-resume');
    expect(code).toBe(1);
    expect(stdout).toMatch(
      /^score-resume: \d+ passed, 1 failed \(\d+ built-in, 1 of your own\)\n {2}failed: our system/,
    );
    expect(stdout).toContain('expected "met", got "not-shown"');
    const list = 'families:\n  HRIS: [Wagewise = Paymill Pro]';
    fs.outputFileSync(`${home}/desk/skills/score-resume/references/tools.extra.yaml`, list);
    const mended = await secondlook(home, 'skills', 'test', 'score-resume', '--workspace', 'desk');
    expect(mended.stdout).toMatch(/0 failed \(\d+ built-in, 1 of your own\)/);
  });

  test.each([
    ['read-document', 'file: Ada, lines: [Eve]', 'lines: expected ["Eve"], got ["Ada"]'],
    ['read-document', 'file: Ada, lines: [Ada], hidden: [x]', 'hidden: expected ["x"], got []'],
    ['parse-resume', `text: ${JSON.stringify(resume())}, resume: {work: [{startDate: 2018}]}`, 'got "2019-03"'],
    ['parse-resume', `text: ${JSON.stringify(resume())}, resume: {work: []}`, 'resume.work: expected []'],
    ['build-rubric', `posting: ${JSON.stringify(POSTING)}, criteria: []`, 'got ["required: 3+ years'],
    ['check-resume', 'lines: ["Clerk, Keel Ltd, Mar 2022 - Mar 2020"]', 'expected [], got ["impossible-dates"]'],
    ['compare-resumes', 'documents: [{name: Ada}, {name: Ben}], people: [[0, 1]]', 'expected [[0,1]], got []'],
    ['triage-anomaly', 'kind: hidden-text, action: note', 'expected "note", got "ask"'],
  ])('%s can fail (%#)', async (skill, fields, fault) => {
    const home = folderWith(examples(skill, `- {about: wrong, ${fields}}`));
    const result = await attempt(home, 'skills', 'test', skill);
    expect(result).toMatchObject({ code: 1, stdout: expect.stringContaining(fault) });
  });

  test('holds a replacement to the built-in examples', async () => {
    const home = folderWith(scripted('triage-anomaly', 'throw new Error("out of order");'));
    const result = await attempt(home, 'skills', 'test', 'triage-anomaly');
    expect(result).toMatchObject({ code: 1, stdout: expect.stringMatching(/: 0 passed[\s\S]*out of order/) });
  });

  test('tries a new skill by input and output, and says which have no examples', async () => {
    const home = folderWith({
      ...scripted('double', 'return { twice: input * 2, more: true };'),
      ...examples('double', '- {about: two, input: 2, output: {twice: 4}}\n- {about: b, input: 3, output: {twice: 7}}'),
      ...described('bare'),
    });
    const { stdout } = await attempt(home, 'skills', 'test', 'double', 'bare');
    expect(stdout).toMatch(/^double: 1 passed, 1 failed[\s\S]*output.twice: expected 7, got 6\nbare: no examples/);
  });

  test.each([
    [examples('check-resume', '- about: x\n  lines: [a]\n  anomaly: [b]'), 'line 3: there is no key "anomaly"'],
    [examples('score-resume', '- about: x\n  asks: SQL\n  deed: a\n  verdikt: met'), 'line 4: there is no key'],
    [examples('score-resume', '- {about: x, asks: SQL, verdict: not-shown}'), 'line 1: give either a deed or a text'],
    [examples('parse-resume', '- about: x\n  text: a\n  resume:\n    basics: {nmae: A}'), 'line 4: resume.basics'],
    [examples('triage-anomaly', 'about: x'), 'examples.yaml, line 1: write a list'],
    [{ ...described('bare'), ...examples('bare', '- about: x') }, 'line 1: text: write some text'],
    [{ 'screening/skills/score-resume/references/tools.extra.yaml': 'familys: {}' }, 'faulty skill'],
  ])('a mistake exits 2 before any example is tried (%#)', async (files, cause) => {
    const result = await attempt(folderWith(files), 'skills', 'test');
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});

describe('skills run', () => {
  const FILES = {
    'job.md': POSTING,
    'cv.txt': resume(),
    'empty.pdf': '',
    'overlap.txt': resume({ more: 'Payroll Clerk, Rose Inc\nJan 2018 - Dec 2022\n' }),
    'story.txt': 'I have kept the books of several farms for most of my life, and before that I ran a small shop.',
    'page.html': '<html><p>Ada Quill</p><p style="display:none">Rust Haskell</p>',
    'all.zip': zip({ 'b.txt': resume({ name: 'Ben Okafor', email: 'ada.quill@example.com' }) }),
  };
  const kinds = ({ anomalies }) => anomalies?.map(({ kind }) => kind) ?? null;

  async function linesOf(...args) {
    const home = folderWith(FILES);
    const { stdout } = await secondlook(home, ...args);
    expect(fs.readdirSync(home).sort()).toEqual(Object.keys(FILES).sort());
    return stdout.match(/.+/g).map((line) => JSON.parse(line));
  }
  const run = (...args) => linesOf('skills', 'run', ...args);

  test('read-document gives lines, hidden text and members, and no flag of a later step', async () => {
    const [page, story, empty, archive] = await run('read-document', 'page.html', 'story.txt', 'empty.pdf', 'all.zip');
    expect(page).toMatchObject({ lines: [{ text: 'Ada Quill', page: 1 }], hidden: [{ text: 'Rust Haskell' }] });
    expect([page, story, empty].map(openKinds)).toEqual([['hidden-text'], [], ['empty']]);
    expect(empty.lines).toBeNull();
    expect(archive.members.map(({ file }) => file)).toEqual(['all.zip/b.txt']);
  });

  test('parse-resume prints what parse does', async () => {
    expect(await run('parse-resume', 'cv.txt', 'all.zip')).toEqual(await linesOf('parse', 'cv.txt', 'all.zip'));
  });

  test('build-rubric prints the rubric', async () => {
    const [{ file, rubric }] = await run('build-rubric', 'job.md');
    expect([file, rubric.title, rubric.criteria.length]).toEqual(['job.md', 'Payroll Specialist', 4]);
  });

  test('score-resume agrees with a run, and scores nothing unread or doubtful', async () => {
    const args = ['cv.txt', 'empty.pdf', 'story.txt', '--job', 'job.md', '--as-of', '2020-06-01'];
    const lines = await run('score-resume', ...args);
    expect(lines.map(({ status }) => status)).toEqual(['scored', 'unreadable', 'needs-review']);
    expect(lines[0].criteria[0]).toMatchObject({ text: '3+ years of payroll experience', verdict: 'partial' });
    const home = folderWith(FILES);
    await secondlook(home, 'run', ...args);
    const report = await reportIn(home);
    for (const line of lines) {
      const { status, score, tier, criteria, role } = report.of(line.file);
      expect(line).toMatchObject({ status, score, tier, criteria, role });
      expect(openKinds(line)).toEqual(openKinds(report.of(line.file)));
    }
  });

  test('check-resume needs no posting, and does not call an unread file clean', async () => {
    const lines = await run('check-resume', 'cv.txt', 'overlap.txt', 'story.txt', 'empty.pdf');
    expect(lines.map(kinds)).toEqual([[], ['date-overlap'], [], null]);
  });

  test('compare-resumes gives one line for all files', async () => {
    expect(await run('compare-resumes', 'cv.txt', 'cv.txt', 'overlap.txt', 'all.zip', 'empty.pdf')).toMatchObject([
      {
        people: [['cv.txt', 'overlap.txt']],
        lookAlikes: expect.arrayContaining([expect.objectContaining({ file: 'cv.txt', other: 'all.zip/b.txt' })]),
        unread: [{ file: 'empty.pdf' }],
      },
    ]);
  });

  test('triage-anomaly tells remedies, notes and questions apart', async () => {
    const [scan, overlap] = await run('triage-anomaly', `${SAMPLES}/applications/scan-0473.pdf`, 'overlap.txt');
    expect(scan.anomalies).toMatchObject([{ kind: 'no-text-layer', action: 'remedy', remedy: 'ocr' }]);
    expect(overlap).toMatchObject({ tier: null, anomalies: [{ kind: 'date-overlap', action: 'note' }] });
    const [ranked] = await run('triage-anomaly', 'overlap.txt', '--job', 'job.md');
    expect(ranked.anomalies).toMatchObject([{ kind: 'date-overlap', action: 'ask' }]);
  });

  test.each([
    ['run rank cv.txt', 'Name one of: read-document'],
    ['run score-resume cv.txt', '--job FILE'],
    ['run score-resume cv.txt --job gone.md', 'There is no posting'],
    ['run parse-resume cv.txt --job job.md', 'Leave out --job'],
    ['run read-document .', 'is a folder'],
    ['run build-rubric empty.pdf', 'cannot be read'],
    ['test rank', 'There is no skill "rank"'],
    ['tset', "unknown command 'tset'"],
  ])('skills %s exits 2', async (args, cause) => {
    const result = await attempt(folderWith(FILES), 'skills', ...args.split(' '));
    expect(result).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
  });
});
