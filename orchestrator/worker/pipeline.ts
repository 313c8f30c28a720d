import { messageOf } from '../../domain/errors.js';
import type { Anomaly } from '../../domain/flag.js';
import { type Reading, textAt } from '../../domain/reading.js';
import type { Assessment, Rubric } from '../../domain/rubric.js';
import type { Limits } from '../../domain/settings.js';
import { sketchOf } from '../../domain/sketch.js';
import type { Member, SkillContext } from '../../domain/skill.js';
import type { Outcome, Work } from '../../domain/task.js';

export interface Bench {
  skills: SkillContext;
  limits: Limits;
  passwords: readonly string[];
  bytes(): Promise<Uint8Array>;
}

/** An archive's members still have their bytes here. */
export type Screened = Omit<Outcome, 'members'> & { members?: Member[] };

const unspaced = (text: string) => text.replace(/\s+/g, '');

/** Whatever skill did the scoring, each criterion needs a verdict, and each point a quote from the visible text. */
function withProvenQuotes(assessment: Assessment, rubric: Rubric, { lines }: Reading): Assessment {
  const findings = rubric.criteria.map(({ id }) => {
    const finding = assessment.findings.find((candidate) => candidate.id === id);
    if (!finding) throw new Error(`criterion ${id} got no verdict`);
    const earns = finding.points > 0 || finding.verdict !== 'not-shown';
    if (earns && !finding.quotes.length) throw new Error(`criterion ${id} earned points without a quote`);
    const quotes = finding.quotes.map((quote) => {
      const visible = unspaced(quote.spans.map((span) => textAt(lines, span)).join(''));
      if (!visible || visible !== unspaced(quote.text)) throw new Error(`a quote for ${id} is not in the document`);
      return { ...quote, page: lines[quote.spans[0]?.line ?? 0]?.page };
    });
    return { ...finding, quotes };
  });
  return { ...assessment, findings };
}

/** Fills in `outcome` step by step, so that what was learned before a failure is kept. */
async function advance({ known, judging, ...work }: Work, bench: Bench, outcome: Screened): Promise<void> {
  const { skills, limits, passwords } = bench;
  const note = (step: { anomalies: Anomaly[] }) => outcome.anomalies.push(...step.anomalies);

  const read: { reading?: Reading; members?: Member[]; litter?: number; anomalies: Anomaly[] } =
    known.read ??
    (await skills.run('read-document', {
      bytes: await bench.bytes(),
      name: work.name,
      ocr: work.remedies.includes('ocr'),
      passwords,
      limits,
    }));
  note(read);
  const { reading, anomalies } = read;
  outcome.members = read.members;
  outcome.litter = read.litter;
  if (!reading) return;
  outcome.wasRead = true;
  outcome.sketch = sketchOf(reading.lines.map(({ text }) => text).join(' '));
  if (!known.read) outcome.learned.read = { reading, anomalies };

  const parsed = known.parsed ?? (await skills.run('parse-resume', { reading, asResume: work.asResume }));
  note(parsed);
  const { profile } = parsed;
  const { name = null, email = null, phone = null } = profile.resume.basics;
  outcome.person = { name, email, phone };
  outcome.isResume = profile.isResume;
  if (!known.parsed) outcome.learned.parsed = parsed;
  if (!judging) return;
  // A cover letter is not scored, but may try to cheat all the same.
  note(await skills.run('check-resume', { profile, ...judging }));
  if (!profile.isResume) return;

  const scored = await skills.run('score-resume', { career: profile.career, ...judging });
  note(scored);
  outcome.assessment = withProvenQuotes(scored.assessment, judging.rubric, reading);
}

/** The way of one file: read, parse, check, score. It never throws; what nobody foresaw becomes an anomaly. */
export async function screen(work: Work, bench: Bench): Promise<Screened> {
  const outcome: Screened = { learned: {}, anomalies: [] };
  try {
    await advance(work, bench, outcome);
  } catch (error) {
    outcome.anomalies.push({ kind: 'unexpected', reason: `Screening failed: ${messageOf(error).slice(0, 400)}.` });
  }
  return outcome;
}
