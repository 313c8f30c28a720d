import type { Reference, SkillRun } from '../../../domain/skill.js';
import { otherKind, severalResumes, unparsed } from './doubts.js';
import { lexiconOf, REFERENCES } from './lexicon.js';
import { profileOf } from './profile.js';
import { structureOf } from './structure.js';

export const references: Reference[] = REFERENCES;

export const run: SkillRun<'parse-resume'> = ({ reading, asResume }, context) => {
  const lexicon = lexiconOf(context);
  const structure = structureOf(reading.lines, lexicon);
  const kind = asResume ? undefined : otherKind(reading.lines, structure, lexicon);
  const profile = { isResume: !kind, ...profileOf(reading, structure, lexicon) };
  if (kind)
    return { profile, anomalies: [{ kind: 'not-a-resume', reason: `It reads like ${kind}, and lists no jobs.` }] };
  return { profile, anomalies: [...unparsed(structure), ...severalResumes(reading.lines, structure, lexicon)] };
};
