import type { Anomaly } from '../../domain/flag.js';
import type { Rubric } from '../../domain/rubric.js';
import type { Outcome } from '../../domain/task.js';
import type { Gateway } from '../../model/gateway.js';
import type { Kit } from '../desk.js';
import type { SkillEntry } from '../loader/catalog.js';
import { NO_CRITERIA } from '../parse-files.js';
import { runPlainSkills } from './plain-skills.js';

/** Runs one skill in plain words on a resume that belongs to no job. */
export function rehearse(
  kit: Kit,
  gateway: Gateway,
  skill: SkillEntry,
  outcome: Outcome,
  { asOf, rubric = NO_CRITERIA }: { asOf: string; rubric?: Rubric },
): Promise<Anomaly[]> {
  const about = { jobId: null, documentId: null };
  return runPlainSkills({ kit, gateway, about, judging: { rubric, asOf }, judge: null }, [skill], outcome);
}
