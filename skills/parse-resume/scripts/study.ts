import type { DegreeLevel } from '../../../domain/resume.js';
import type { Dates } from './dates.js';
import type { Lexicon } from './lexicon.js';
import { bridged, type Slice } from './slice.js';
import { type Clue, placeOf } from './study-clues.js';
import type { Unit } from './units.js';
import { HAN } from './word-list.js';

export interface Study {
  institution?: Slice;
  studyType?: Slice;
  area?: Slice;
  level?: DegreeLevel;
  dates?: Pick<Dates, 'start' | 'end' | 'kind'> & { source: Slice };
  finished?: boolean;
  head: Unit[];
  body: Unit[];
}

/** A degree while its lines are read. `others` are the words that no list knows. */
export type Draft = Study & { others: Slice[] };

export function take(study: Draft, clue: Clue): void {
  if (clue.type === 'degree' && !study.studyType) Object.assign(study, { studyType: clue.at, level: clue.level });
  else if (clue.type === 'dates' && (!study.dates || (study.dates.kind === 'point' && clue.dates.kind !== 'point')))
    study.dates = { ...clue.dates, source: clue.at };
  else if (clue.type === 'institution') study.institution ??= clue.at;
  else if (clue.type === 'area') {
    // What follows the degree is its field, whatever stood before it.
    const before = (slice: Slice | undefined) =>
      !slice || (study.studyType && placeOf(slice) < placeOf(study.studyType));
    if (!study.area || (before(study.area) && !before(clue.at))) study.area = clue.at;
    else study.area = bridged(study.head, study.area, clue.at, /^( [-–/] |, )$/) ?? study.area;
  } else if (clue.type === 'other') study.others.push(clue.at);
}

const saidOf = ({ head, body }: Study) =>
  [...head, ...body.filter(({ text }) => text.length < 60)].map(({ text }) => text).join('\t');

/** Settles the level, for which the school may speak, and whether the resume calls the degree finished. */
export function withStanding(study: Study, { schooling }: Lexicon): Study {
  const [said, school] = [saidOf(study), study.institution?.text ?? ''];
  const open = study.dates?.kind === 'current' || schooling.unfinished.in(said);
  const level = study.level ?? (/high school|高中|中学/i.test(school) ? 'secondary' : undefined);
  return {
    ...study,
    level: level === 'vocational' && /high school/i.test(school) ? 'secondary' : level,
    finished: open ? false : schooling.finished.in(said) || undefined,
  };
}

export function finish({ others, ...study }: Draft, before: Study | undefined, lexicon: Lexicon): Study {
  const short = others.filter(({ text }) => text.split(' ').length <= 5 && !/^\p{Ll}|\d|:/u.test(text));
  // A school may go by a short name; a second degree may stand under the first one's school.
  const above =
    before?.institution &&
    before.studyType &&
    placeOf(before.institution) < placeOf(before.studyType) &&
    before.institution.parts[0]?.line !== before.studyType.parts[0]?.line;
  const institution =
    study.institution ??
    (study.studyType || study.dates ? short.shift() : undefined) ??
    (above && study.studyType ? before.institution : undefined);
  const area = study.area ?? (HAN.test(saidOf(study)) || study.studyType ? short[0] : undefined);
  return withStanding({ ...study, institution, area }, lexicon);
}
