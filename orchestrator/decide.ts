import type { Status } from '../domain/document.js';
import { messageOf } from '../domain/errors.js';
import {
  type Anomaly,
  type Attempt,
  CHEATING_KINDS,
  type Decider,
  Decision,
  DOUBTFUL_KINDS,
  type Flag,
  flagKey,
  Remedy,
} from '../domain/flag.js';
import type { Tier } from '../domain/rubric.js';
import type { SkillContext, SkillInputs } from '../domain/skill.js';
import type { Outcome } from '../domain/task.js';

export type Question = SkillInputs['triage-anomaly'];

export interface Deciders {
  skills: SkillContext;
  /** Asked whatever the rules would put to a person. It only proposes; undefined means that it is unsure. */
  model?: (question: Question) => Promise<Decision | undefined>;
}

/** Either the file is tried again with one more remedy, or this is how it ends. */
export type Ruling = { attempts: Attempt[] } | { status: Status; flags: Flag[] };

export function statusOf({ members, wasRead, isResume, assessment, anomalies }: Outcome): Status {
  if (members) return 'container';
  if (!wasRead) return 'unreadable';
  const doubtful = anomalies.some(({ kind }) => DOUBTFUL_KINDS.has(kind));
  if (isResume === false) return doubtful ? 'needs-review' : 'not-a-resume';
  return !assessment || (doubtful && assessment.tier === 'C') ? 'needs-review' : 'scored';
}

/** What holds whoever decides: a remedy is tried once, and nothing unread, doubtful or dishonest is closed quietly. */
function permitted(decision: Decision, { anomaly, tried }: Question, outcome: Outcome): boolean {
  if (decision.action === 'remedy') return !tried.includes(decision.remedy);
  const grave = DOUBTFUL_KINDS.has(anomaly.kind) || CHEATING_KINDS.has(anomaly.kind) || anomaly.kind === 'unexpected';
  return decision.action === 'ask' || !(grave || statusOf(outcome) === 'unreadable');
}

async function askRules(question: Question, skills: SkillContext): Promise<Decision> {
  try {
    return await skills.run('triage-anomaly', question);
  } catch (error) {
    return {
      action: 'ask',
      title: question.anomaly.kind,
      advice: `Look at the file. The rules failed: ${messageOf(error)}`,
    };
  }
}

async function settle(question: Question, outcome: Outcome, { skills, model }: Deciders): Promise<[Decision, Decider]> {
  const ruled = await askRules(question, skills);
  if (ruled.action !== 'ask' && permitted(ruled, question, outcome)) return [ruled, 'rules'];
  const proposed = Decision.safeParse(await model?.(question)).data;
  if (proposed && permitted(proposed, question, outcome)) return [proposed, 'model'];
  return [
    { action: 'ask', title: ruled.title, advice: ruled.action === 'ask' ? ruled.advice : 'Look at the file.' },
    'rules',
  ];
}

/** The closed flags that remedies leave. Where the same trouble came back, its new flag tells the story instead. */
function tracesOf(attempts: readonly Attempt[], outcome: Outcome): Flag[] {
  const helped = statusOf(outcome) !== 'unreadable';
  return attempts
    .map(({ flag }) => (helped ? flag : { ...flag, advice: 'Another way to read it was tried; see its open flag.' }))
    .filter((flag) => !outcome.anomalies.some((anomaly) => flagKey(anomaly) === flagKey(flag)));
}

function flagOf(anomaly: Anomaly, { action, title, advice }: Decision, decidedBy: Decider): Flag {
  return { ...anomaly, open: action === 'ask', title, advice, decidedBy };
}

const SILENT_FAILURE: Anomaly = { kind: 'unexpected', reason: 'The reader gave neither text nor a cause.' };

/** For an anomaly that no other way of reading could mend. */
export async function flagFor(anomaly: Anomaly, tier: Tier | null, deciders: Deciders): Promise<Flag> {
  const outcome = { learned: {}, wasRead: true, anomalies: [anomaly] };
  return flagOf(anomaly, ...(await settle({ anomaly, tried: Remedy.options, tier }, outcome, deciders)));
}

/** The one escalation step: a sure remedy from the rules, else the model if there is one, else a flag for a person. */
export async function decide(outcome: Outcome, attempts: readonly Attempt[], deciders: Deciders): Promise<Ruling> {
  const status = statusOf(outcome);
  const tier = status === 'scored' ? (outcome.assessment?.tier ?? null) : null;
  const tried = attempts.map(({ remedy }) => remedy);
  const anomalies = status === 'unreadable' && !outcome.anomalies.length ? [SILENT_FAILURE] : outcome.anomalies;
  const flags = tracesOf(attempts, outcome);
  for (const anomaly of anomalies) {
    const [decision, decidedBy] = await settle({ anomaly, tried, tier }, outcome, deciders);
    const flag = flagOf(anomaly, decision, decidedBy);
    if (decision.action === 'remedy') return { attempts: [...attempts, { remedy: decision.remedy, flag }] };
    flags.push(flag);
  }
  return { status, flags };
}
