import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { isProse } from './prose.js';
import type { Slice } from './slice.js';
import { type Draft, finish, type Study, take } from './study.js';
import { type Clue, cluesIn, placeOf } from './study-clues.js';
import type { Unit } from './units.js';

const letters = (slice: Slice | undefined) => slice?.text.toLowerCase().replace(/\P{L}/gu, '') ?? '';

/** Whether the clue can only belong to a further degree. */
function startsAnother(study: Study, clue: Clue, clues: readonly Clue[], schoolFirst: boolean): boolean {
  const sameLine = clues.slice(0, clues.indexOf(clue)).some(({ type }) => type !== 'area' && type !== 'other');
  const rest = clues.slice(clues.indexOf(clue));
  const comes = (type: Clue['type']) => rest.some((other) => other.type === type);
  if (clue.type === 'dates')
    return (
      !sameLine &&
      Boolean(study.dates) &&
      Boolean(study.institution || study.studyType) &&
      (clues.every(({ type }) => type !== 'institution' && type !== 'degree') ||
        comes('institution') ||
        comes('degree'))
    );
  if (clue.type === 'degree') {
    if (!study.studyType) return !sameLine && Boolean(study.institution) && comes('institution');
    const repeats = clue.level === study.level || clue.level === 'vocational';
    return sameLine
      ? !repeats ||
          (Boolean(study.institution) &&
            rest.some(
              (other) => other.type === 'institution' && !letters(other.at).includes(letters(study.institution)),
            ))
      : true;
  }
  if (clue.type !== 'institution') return false;
  if (!study.institution) return !sameLine && Boolean(study.studyType) && (schoolFirst || comes('degree'));
  const [known, found] = [letters(study.institution), letters(clue.at)];
  if (sameLine) return !known.includes(found) && !found.includes(known) && comes('degree') && Boolean(study.studyType);
  // A faculty under its university is no further school.
  return !/^(the)?(school|college|faculty|graduateschool)of/.test(found) || Boolean(study.studyType && comes('degree'));
}

const has = (clues: readonly Clue[], type: Clue['type']) => clues.some((clue) => clue.type === type);

/** Whether a line only describes the degree above it, whatever it mentions. */
function describes(unit: Unit, clues: readonly Clue[], current: Study | undefined, lexicon: Lexicon): boolean {
  if (!clues.length) return true;
  const school = clues.findIndex(({ type }) => type === 'institution');
  const opens =
    labelled(unit, lexicon.jobs.labels.institution).length > 0 ||
    clues[0]?.type === 'degree' ||
    (school >= 0 && (has(clues, 'degree') || (has(clues, 'dates') && school < 3)));
  if (opens || (!current && school >= 0)) return false;
  return isProse(unit.text, lexicon) || (unit.bullet && Boolean(current?.head.some(({ bullet }) => !bullet)));
}

function addToBody(study: Study, unit: Unit, clues: readonly Clue[]): void {
  const isMajor = ({ type, at }: Clue) =>
    type === 'area' && /major/i.test(unit.text.slice(0, unit.text.indexOf(at.text)));
  study.body.push(unit);
  study.area ??= clues.find(isMajor)?.at;
}

/** After a dated entry, a gap above a degree starts a new one. */
function isSetApart({ line }: Unit, clues: readonly Clue[], { dates, head, institution, area }: Study): boolean {
  const ownGap = line.spaced && (!head.at(-1)?.line.spaced || has(clues, 'institution'));
  return Boolean(ownGap && has(clues, 'degree') && dates && (institution || area));
}

/** Starts the next degree. What stood `earlier` on its line, such as a field, is taken from the one before. */
function nextAfter(study: Draft | undefined, unit: Unit, earlier: readonly Clue[]): Draft {
  const next: Draft = { head: [], body: [], others: [] };
  const moves = earlier.length > 0 && earlier.every(({ type }) => type === 'area' || type === 'other');
  if (study?.head.at(-1) !== unit || !moves) return next;
  study.head.pop();
  study.others = study.others.filter((other) => !earlier.some(({ at }) => at === other));
  if (earlier.some(({ at }) => at === study.area)) study.area = undefined;
  for (const clue of earlier) take(next, clue);
  return next;
}

/** The degrees in a section on education. */
export function studiesOf(units: readonly Unit[], lexicon: Lexicon): Study[] {
  const drafts: Draft[] = [];
  const gapsTell = units.some(({ line }) => !line.spaced);
  for (const unit of units) {
    const clues = lexicon.schooling.details.starts(unit.text) ? [] : cluesIn(unit, lexicon);
    let study = drafts.at(-1);
    if (describes(unit, clues, study, lexicon)) {
      if (study) addToBody(study, unit, clues);
      continue;
    }
    for (const [index, clue] of clues.entries()) {
      const { institution, studyType } = drafts[0] ?? {};
      const schoolFirst = Boolean(institution && studyType && placeOf(institution) < placeOf(studyType));
      if (
        !study ||
        (index === 0 && gapsTell && isSetApart(unit, clues, study)) ||
        startsAnother(study, clue, clues, schoolFirst)
      ) {
        study = nextAfter(study, unit, clues.slice(0, index));
        drafts.push(study);
      }
      if (!study.head.includes(unit)) study.head.push(unit);
      take(study, clue);
    }
  }
  const studies: Study[] = [];
  for (const draft of drafts) studies.push(finish(draft, studies.at(-1), lexicon));
  return studies.filter(({ institution, studyType }) => institution || studyType);
}
