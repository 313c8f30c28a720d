import { type Dates, findDates, isNow } from './dates.js';
import { jobSentence } from './forms.js';
import { labelled, mayBeLabelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { isProse } from './prose.js';
import { cut, hasWords, type Slice, trimmed } from './slice.js';
import type { Unit } from './units.js';

export interface Row {
  unit: Unit;
  /** The same line without a description that runs on after its head. */
  head: Unit;
  tail?: Slice;
  /** It could be part of a head. */
  names: boolean;
  /** It is a labelled field of a form. */
  field?: boolean;
  /** Its dates, if they make it the anchor of a job. */
  dates?: Dates;
}

/** Where a description starts that follows the dates or the place on the same line. */
function runOn(unit: Unit, lexicon: Lexicon): number | undefined {
  const { employer, place } = lexicon.jobs.placeholders;
  const dates = unit.dates.find(({ kind }) => kind !== 'point');
  const marks = [...employer.mentions(unit.text), ...place.mentions(unit.text), ...(dates ? [dates] : [])];
  const ends = marks
    .map(({ to }) => to)
    .filter((end) => end < 160)
    .sort((a, b) => b - a);
  const end = ends.find(
    (at) =>
      isProse(unit.text.slice(at).replace(/^\W+(?=[A-Za-z])/, ''), lexicon) &&
      !isProse(unit.text.slice(0, at), lexicon),
  );
  if (!end || lexicon.jobs.titleWords.in(unit.text.slice(0, end))) return end;
  // The title may come last, in capitals, before the first sentence.
  const capitalised = /^(?:[\s/&-]+\p{Lu}[\p{L}.]*){1,7}/u.exec(unit.text.slice(end))?.[0] ?? '';
  return end + (lexicon.jobs.titleWords.mentions(capitalised).at(-1)?.to ?? 0);
}

function anchorOf({ text, dates, bullet }: Unit, { jobs }: Lexicon): Dates | undefined {
  const found = dates.find(({ kind }) => kind !== 'point') ?? dates[0];
  if (!found) return undefined;
  const [before, after] = [text.slice(0, found.from), text.slice(found.to)];
  const named = jobs.titleWords.in(text) || jobs.organisationWords.in(text) || jobs.legalForms.in(text);
  if (/\b(in|of|from|by|for|during|between|the)\s$/.test(before) && !(named && found.kind !== 'point'))
    return undefined;
  if (bullet)
    return !/\p{L}/u.test(before + after) ||
      (named && (/[\t(|,–]\s*$/.test(before) || !before) && (found.kind !== 'point' || jobs.titleWords.in(text)))
      ? found
      : undefined;
  if (found.kind !== 'point') return found;
  const apart = /(^|[\t(|,·•:–—-])\s*$/.test(before) && /^\s*($|[\t)|,·•:–—-])/.test(after);
  return apart || jobs.placeholders.employer.in(text) || (named && (!before || !after) && found.to - found.from > 4)
    ? found
    : undefined;
}

function rowOf(unit: Unit, indented: boolean, lexicon: Lexicon): Row {
  const told = jobSentence(unit) && unit.dates.at(-1);
  if (told) return { unit, head: unit, names: true, dates: told };
  const end = unit.bullet ? undefined : runOn(unit, lexicon);
  const head = end ? { ...unit, ...cut(unit, 0, end), dates: unit.dates.filter(({ to }) => to <= end) } : unit;
  const tail = end ? trimmed(unit, end) : undefined;
  const undated = head.dates.reduceRight(
    (text, { from, to }) => `${text.slice(0, from)}\t${text.slice(to)}`,
    head.text,
  );
  const { labels, anyLabel, titleWords } = lexicon.jobs;
  const formField =
    mayBeLabelled(head.text, anyLabel) && Object.values(labels).some((list) => labelled(head, list).length);
  // "2019 - 2021 | Java SQL ..." is still the line of a job's dates.
  const datesLead =
    head.dates[0]?.from === 0 && head.dates[0].kind !== 'point' && /^\s*[|·\t]/.test(head.text.slice(head.dates[0].to));
  const prose =
    !formField &&
    !datesLead &&
    (isProse(undated, lexicon) ||
      (/^[^\t,|\d]{2,24}:(\s|$|\P{ASCII})|^\p{Script=Han}{2,8}:/u.test(undated) &&
        !titleWords.in(undated.split(':')[0] ?? '')));
  const dates = prose ? undefined : anchorOf(head, lexicon);
  const listed = ((unit.bullet && !(unit.text.includes('\t') && titleWords.in(unit.text))) || indented) && !formField;
  return {
    unit,
    head,
    tail: tail && hasWords(tail) ? tail : undefined,
    dates: indented && dates?.kind === 'point' ? undefined : dates,
    field: formField,
    names: Boolean(dates) || (!prose && !listed),
  };
}

/** Lines of description are often indented where their bullets are drawn as shapes. */
function indentation(units: readonly Unit[], lexicon: Lexicon): (unit: Unit) => boolean {
  const left = units.reduce((least, { line }) => Math.min(least, line.box?.x ?? Infinity), Infinity);
  const heads = units.filter(
    ({ dates, text }) => dates.some(({ kind, from }) => kind !== 'point' && from === 0) && text.includes('\t'),
  );
  const starts = units
    .filter(({ line, text, bullet }) => line.box && line.box.x > left + 5 && !bullet && isProse(text, lexicon))
    .map(({ line }) => line.box?.x ?? 0);
  return ({ line }) =>
    !heads.length &&
    !line.runs[0]?.bold &&
    (line.box?.x ?? 0) > left + 8 &&
    starts.some((x) => Math.abs(x - (line.box?.x ?? 0)) < 3);
}

/** A range that a narrow rail broke over two lines. */
function mendBrokenRanges(rows: Row[]): void {
  rows.forEach((row, index) => {
    const next = rows[index + 1];
    if (!row.dates?.dangling) return;
    const cells = next?.unit.text.split('\t') ?? [];
    const cell = [cells[0], cells.at(-1)].find(
      (text) =>
        text &&
        (isNow(text) || findDates(text).some(({ kind, from, to }) => kind === 'point' && to - from === text.length)),
    );
    const end = findDates(cell ?? '')[0]?.end;
    // "2019 – Clerk" uses its dash as a separator.
    if (!cell && /\S/.test(row.head.text.slice(row.dates.to).split('\t')[0] ?? '')) return;
    row.dates = { ...row.dates, kind: end ? 'range' : 'current', end };
    if (next && cell) next.dates = undefined;
  });
}

/** What each line of a section could be to a job: its dates, part of its head, or description. */
export function rowsOf(units: readonly Unit[], lexicon: Lexicon): Row[] {
  const indented = indentation(units, lexicon);
  const rows = units.map((unit) => rowOf(unit, indented(unit), lexicon));
  mendBrokenRanges(rows);
  return rows;
}
