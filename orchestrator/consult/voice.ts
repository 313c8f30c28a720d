import { fingerprint } from '../../domain/hash.js';
import { type Assessment, isUnsure } from '../../domain/rubric.js';
import type { ModelSettings } from '../../domain/settings.js';
import type { Terms } from '../../memory/jobs.js';
import { modelNamed, type Voice } from '../../model/request.js';
import type { Kit } from '../desk.js';
import { type SkillEntry, skillNamed } from '../loader/catalog.js';

/** A skill's own model and effort come before those of the settings. */
export function voiceOf({ model, effort, body }: SkillEntry, settings: ModelSettings): Voice {
  return { model: modelNamed(model ?? settings.name ?? ''), effort: effort ?? settings.effort, instructions: body };
}

export const plainSkillsOf = ({ catalog }: Kit): SkillEntry[] => catalog.skills.filter(({ plain }) => plain);

export function modelAsJudge({ catalog, settings }: Kit): NonNullable<Terms['judge']> {
  const { model, effort } = voiceOf(skillNamed(catalog, 'score-resume'), settings.model);
  return { model, effort };
}

/** Whether the model has any verdict to give on a resume that the rules assessed like this. */
export function isForJudge(judge: Terms['judge'], byRules: Assessment | undefined): boolean {
  return Boolean(judge && byRules && (!judge.only || byRules.findings.some(isUnsure)));
}

/** Every model that these settings and skills could ask. */
export function modelsOf({ catalog, settings }: Kit): string[] {
  return [...new Set(catalog.skills.map((skill) => voiceOf(skill, settings.model).model))];
}

/** When this changes, the model has something new to say about open flags, or a new skill to run. */
export function consultantsOf(kit: Kit): string {
  const { name, effort, limits } = kit.settings.model;
  const skills = [skillNamed(kit.catalog, 'triage-anomaly'), ...plainSkillsOf(kit)];
  return fingerprint([name, effort, limits, skills.map(({ version }) => version)]);
}
