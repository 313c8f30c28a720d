import type { Status } from '../domain/document.js';
import { messageOf } from '../domain/errors.js';
import {
  type Anomaly,
  type Attempt,
  CHEATING_KINDS,
  type Decision,
  DOUBTFUL_KINDS,
  type Flag,
  flagKey,
  Remedy,
  UNANSWERED_KINDS,
} from '../domain/flag.js';
import type { Tier } from '../domain/rubric.js';
import type { SkillInputs } from '../domain/skill.js';
import type { Outcome } from '../domain/task.js';
import { remediesOf } from '../domain/task.js';
import type { SkillRunner } from './loader/runner.js';

type Question = SkillInputs['triage-anomaly'];

export interface Deciders {
  skills: SkillRunner;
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

/** What holds whoever decides: nothing unread, unanswered, doubtful or dishonest is closed without a person. */
export function mayClose({ kind }: Anomaly, outcome: Outcome): boolean {
  const grave = [DOUBTFUL_KINDS, CHEATING_KINDS, UNANSWERED_KINDS].some((kinds) => kinds.has(kind));
  return !grave && kind !== 'unexpected' && statusOf(outcome) !== 'unreadable';
}

async function askRules(question: Question, outcome: Outcome, { skills }: Deciders): Promise<Decision> {
  const { anomaly, tried } = question;
  try {
    const ruled = await skills.run('triage-anomaly', question);
    const permitted =
      ruled.action === 'remedy' ? !tried.includes(ruled.remedy) : ruled.action === 'ask' || mayClose(anomaly, outcome);
    return permitted ? ruled : { action: 'ask', title: ruled.title, advice: 'Look at the file.' };
  } catch (error) {
    return { action: 'ask', title: anomaly.kind, advice: `Look at the file. The rules failed: ${messageOf(error)}` };
  }
}

/** The closed flags that remedies leave. Where the same trouble came back, its new flag tells the story instead. */
function tracesOf(attempts: readonly Attempt[], outcome: Outcome): Flag[] {
  const helped = statusOf(outcome) !== 'unreadable';
  return attempts
    .map(({ flag }) => (helped ? flag : { ...flag, advice: 'Another way to read it was tried; see its open flag.' }))
    .filter((flag) => !outcome.anomalies.some((anomaly) => flagKey(anomaly) === flagKey(flag)));
}

function flagOf(anomaly: Anomaly, decision: Decision): Flag {
  const { action, title, advice } = decision;
  const askModel = decision.action === 'ask' && decision.askModel;
  return { ...anomaly, open: action === 'ask', title, advice, decidedBy: 'rules', ...(askModel && { askModel }) };
}

const SILENT_FAILURE: Anomaly = { kind: 'unexpected', reason: 'The reader gave neither text nor a cause.' };

/** For an anomaly that no other way of reading could mend. */
export async function flagFor(anomaly: Anomaly, tier: Tier | null, deciders: Deciders): Promise<Flag> {
  const outcome = { learned: {}, wasRead: true, anomalies: [anomaly] };
  return flagOf(anomaly, await askRules({ anomaly, tried: Remedy.options, tier }, outcome, deciders));
}

/**
 * The first step for every anomaly: a sure remedy from the rules, else a flag. An open flag that is marked `askModel`
 * goes to the model, if one is on, before it goes to a person.
 */
export async function decide(
  outcome: Outcome,
  attempts: readonly Attempt[],
  deciders: Deciders,
  tried: Remedy[] = remediesOf(attempts),
): Promise<Ruling> {
  const status = statusOf(outcome);
  const tier = status === 'scored' ? (outcome.assessment?.tier ?? null) : null;
  const anomalies = status === 'unreadable' && !outcome.anomalies.length ? [SILENT_FAILURE] : outcome.anomalies;
  const flags = tracesOf(attempts, outcome);
  for (const anomaly of anomalies) {
    const decision = await askRules({ anomaly, tried, tier }, outcome, deciders);
    const flag = flagOf(anomaly, decision);
    if (decision.action === 'remedy') return { attempts: [...attempts, { remedy: decision.remedy, flag }] };
    flags.push(flag);
  }
  return { status, flags };
}

/** The flags of an outcome once the rules have no remedy left. */
export async function flagsFor(outcome: Outcome, attempts: readonly Attempt[], deciders: Deciders): Promise<Flag[]> {
  const ruling = await decide(outcome, attempts, deciders, Remedy.options);
  return 'flags' in ruling ? ruling.flags : [];
}
