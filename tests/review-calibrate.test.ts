import { expect, test } from 'vitest';
import { proposeThreshold, supportsChange } from '../domain/calibration.js';
import { entriesAbout } from '../memory/audit.js';
import { listJobs } from '../memory/jobs.js';
import { inMemoryOf } from './support/command.js';
import { NEAR_MISSES, reviewed, SERVICE_POSTING, seen } from './support/review.js';

const answers = (verdict, ...likelihoods) => likelihoods.map((likelihood) => ({ likelihood, verdict }));
const serve = (more = {}) => reviewed({ 'in/job.md': SERVICE_POSTING, ...NEAR_MISSES, ...more });

test('a threshold follows the answers, further with more of them, and stays within its bounds', () => {
  expect([proposeThreshold([]), proposeThreshold([], 0.7)]).toEqual([0.5, 0.7]);
  expect(proposeThreshold(answers('met', 0.4))).toBeLessThan(0.5);
  expect(proposeThreshold(answers('met', 0.4, 0.4, 0.4))).toBeLessThan(proposeThreshold(answers('met', 0.4)));
  expect(proposeThreshold(answers('not-shown', 0.6))).toBeGreaterThan(0.6);
  expect(proposeThreshold([...answers('met', 0.6), ...answers('not-shown', 0.4)])).toBe(0.5);
  expect(proposeThreshold(answers('not-shown', ...Array(50).fill(0.99)))).toBe(0.95);
  expect(proposeThreshold(answers('met', ...Array(50).fill(0)))).toBe(0.05);
});

test('only an answer that contradicts the threshold supports moving it', () => {
  expect(supportsChange(answers('met', 0.6, 0.7), 0.5, 0.3)).toBe(false);
  expect(supportsChange(answers('not-shown', 0.4), 0.5, 0.7)).toBe(false);
  expect(supportsChange(answers('met', 0.6, 0.4), 0.5, 0.3)).toBe(true);
  expect(supportsChange(answers('partial', 0.5), 0.5, 0.7)).toBe(true);
});

test('the least sure passages are asked about once each, without names, and never for a named tool', async () => {
  const twin = NEAR_MISSES['in/5.txt'].replace('p5@', 'twin@');
  const { ask } = await serve({ 'in/twin.txt': twin });
  const { criteria } = await ask('passages');
  const [{ id, passages }] = criteria;
  expect([id, criteria.some(({ text }) => text.includes('Excel'))]).toEqual(['c1', false]);
  expect(JSON.stringify(criteria)).not.toMatch(/Ada|Quill|example\.com/);

  const findings = [];
  for (const row of (await ask('candidates')).rows) findings.push((await ask('candidate', { id: row.id })).findings[0]);
  const distances = new Map(
    findings.flatMap(({ quotes, likelihood }) =>
      quotes.slice(0, 1).map(({ text }) => [text, Math.abs(likelihood - 0.5)]),
    ),
  );
  expect(passages.map(({ quotes }) => distances.get(quotes[0]))).toEqual(
    [...distances.values()].sort((a, b) => a - b).slice(0, 4),
  );
  for (const { unsure, confidence } of findings) expect(unsure).toBe(confidence < 0.7);

  const [first] = passages;
  await ask('setVerdict', { ...seen(first), criterion: id, verdict: 'met', reason: 'It does.', spans: first.spans });
  const next = (await ask('passages')).criteria[0].passages;
  expect(next.map(({ quotes }) => quotes)).not.toContainEqual(first.quotes);
});

test('an overrule adjusts its criterion for everyone as previewed, is audited, carries over and can be undone', async () => {
  const { home, ask, of, rested } = await serve();
  const listed = async (job) =>
    (await ask('candidates', { job, sort: 'name' })).rows.toSorted((a, b) => a.file.localeCompare(b.file));
  const verdictsOf = (rows) => rows.flatMap(({ verdicts }) => verdicts);
  const overrule = async (verdict) =>
    ask('setVerdict', { ...seen(await of('0.txt')), criterion: 'c1', verdict, reason: 'Asked.', quote: 'Handled' });
  expect((await of('0.txt')).verdicts[0]).toBe('met');
  await overrule('met');
  await rested();
  expect((await ask('proposals')).proposals).toEqual([]);

  await overrule('not-shown');
  await rested();
  const [proposal, ...others] = (await ask('proposals')).proposals;
  expect([proposal, others]).toMatchObject([{ id: 'c1', now: 0.5, answers: 1 }, []]);
  expect(proposal.threshold).toBeGreaterThan(0.5);

  const [before, { criteria, tiers, stamp }] = [await listed(), await ask('rubric')];
  criteria[0].threshold = proposal.threshold;
  const preview = await ask('previewRubric', { criteria, tiers });
  expect(await listed()).toEqual(before);
  const { act } = await ask('saveRubric', { criteria, tiers, stamp, reason: 'Calibrated.' });
  await rested();
  const after = await listed();
  const moved = verdictsOf(after).filter((verdict, at) => verdict !== verdictsOf(before)[at]).length;
  expect(moved).toBeGreaterThan(0);
  expect(preview).toMatchObject({ verdictsMoved: moved, after: (await ask('overview')).tiers, estimated: false });
  expect((await ask('proposals')).proposals).toEqual([]);
  const audited = inMemoryOf(home, (memory) => entriesAbout(memory, listJobs(memory)[0].id));
  expect(audited.filter(({ actor }) => actor === 'person')).toMatchObject([
    { event: 'decided', detail: { by: 'Rita', reason: 'Calibrated.' } },
  ]);

  const job = (await ask('overview')).name;
  const posting = SERVICE_POSTING.replace('Service Desk Lead', 'Night Desk Lead');
  const { name } = await ask('newJob', { posting, rubricFrom: job });
  expect((await ask('rubric', { job: name })).criteria[0].threshold).toBe(proposal.threshold);

  await ask('undo', { act });
  await rested();
  expect(verdictsOf(await listed(job))).toEqual(verdictsOf(before));
  expect((await ask('proposals', { job })).proposals).toEqual([proposal]);
});

test('without a model, unsure verdicts are counted and cannot be sent', async () => {
  const { ask, attempt } = await serve();
  const unsure = await ask('unsure');
  expect(unsure).toMatchObject({ model: null, cost: null, judged: false });
  expect(unsure.verdicts).toBeGreaterThanOrEqual(Math.max(1, unsure.resumes));
  expect((await attempt('judgeUnsure')).json.error.message).toContain('No model is named');
});
