import { type Dates, findDates, isNow } from './dates.js';
import { jobSentence } from './forms.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { isProse } from './prose.js';
import { segmentsOf } from './segments.js';
import { cut, hasWords, type Slice, trimmed } from './slice.js';
import type { Unit } from './units.js';

/** A job's lines, before its title and employer are told apart. */
export interface Entry {
  head: Unit[];
  dates?: Pick<Dates, 'start' | 'end' | 'kind'> & { source: Slice };
  body: Slice[];
}

interface Row {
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
  const marks = [...employer.matches(unit.text), ...place.matches(unit.text)].map(
    (match) => match.index + match[0].length,
  );
  const dates = unit.dates.find(({ kind }) => kind !== 'point');
  const ends = [...marks, ...(dates ? [dates.to] : [])].filter((end) => end < 160).sort((a, b) => b - a);
  const end = ends.find(
    (at) =>
      isProse(unit.text.slice(at).replace(/^\W+(?=[A-Za-z])/, ''), lexicon) &&
      !isProse(unit.text.slice(0, at), lexicon),
  );
  if (!end || lexicon.jobs.titleWords.in(unit.text.slice(0, end))) return end;
  // The title may come last, in capitals, before the first sentence.
  const capitalised = /^(?:[\s/&-]+\p{Lu}[\p{L}.]*){1,7}/u.exec(unit.text.slice(end))?.[0] ?? '';
  const title = lexicon.jobs.titleWords.matches(capitalised).at(-1);
  return end + (title ? title.index + title[0].length : 0);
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
  const tail = end ? trimmed(cut(unit, end)) : undefined;
  const undated = head.dates.reduceRight(
    (text, { from, to }) => `${text.slice(0, from)}\t${text.slice(to)}`,
    head.text,
  );
  const { labels, titleWords } = lexicon.jobs;
  const formField = Object.values(labels).some((list) => labelled(head, list).length);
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
  const starts = units
    .filter(({ line, text, bullet }) => line.box && !bullet && isProse(text, lexicon))
    .map(({ line }) => line.box?.x ?? 0);
  const left = units.reduce((least, { line }) => Math.min(least, line.box?.x ?? Infinity), Infinity);
  const heads = units.filter(
    ({ dates, text }) => dates.some(({ kind, from }) => kind !== 'point' && from === 0) && text.includes('\t'),
  );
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

const MOST_LINES_AROUND = 3;

function kindsIn(rows: readonly Row[], { jobs }: Lexicon): { title: boolean; employer: boolean } {
  const any = (test: (text: string) => boolean) => rows.some(({ head }) => test(head.text));
  return {
    title: any(jobs.titleWords.in),
    employer: any(
      (text) => jobs.legalForms.in(text) || jobs.organisationWords.in(text) || jobs.placeholders.employer.in(text),
    ),
  };
}

/** For each anchor, the first and last row of its head. The first job shows how many lines stand above the dates. */
function datedHeads(rows: readonly Row[], lexicon: Lexicon): [first: number, last: number][] {
  const anchors = rows.flatMap(({ dates }, index) => (dates ? index : []));
  const free = (index: number) => rows[index]?.names && !rows[index].dates;
  const above = (anchor: number) => {
    let count = 0;
    while (count < MOST_LINES_AROUND && free(anchor - count - 1) && !rows[anchor - count - 1]?.tail) count++;
    return count;
  };
  const lead = above(anchors[0] ?? 0);
  // Where the first job has a gap above its dates too, such a gap parts nothing.
  const airy = lead > 0 && rows[anchors[0] ?? 0]?.unit.line.spaced;
  const firsts = anchors.map((anchor, position) => {
    const available = above(anchor);
    const touches = anchors[position - 1] === anchor - available - 1;
    const run = rows.slice(anchor - available, anchor + 1);
    const gap = run.findLastIndex(
      ({ unit }, index) =>
        unit.line.spaced && (index === 0 || !run[index - 1]?.unit.line.spaced) && !(airy && index === available),
    );
    if (touches)
      return (
        anchor -
        (gap >= 0 && !run.every(({ unit }) => unit.line.spaced) && lead ? available - gap : Math.min(lead, available))
      );
    let first = anchor - Math.min(lead, available);
    // A line above that supplies what the head lacks belongs to it, whatever the pattern.
    for (; first > anchor - available; first--) {
      const [has, adds] = [
        kindsIn(rows.slice(first, anchor + (free(anchor + 1) ? 2 : 1)), lexicon),
        kindsIn(rows.slice(first - 1, first), lexicon),
      ];
      if (lead === 0 && rows[first - 1]?.field) break;
      if (
        !(
          (adds.title && !has.title) ||
          (adds.employer && !has.employer) ||
          (rows[first - 1]?.unit.line.runs[0]?.bold && !rows[first]?.unit.line.spaced)
        )
      )
        break;
    }
    return first;
  });
  return anchors.map((anchor, position) => {
    let last = anchor;
    const limit = Math.min(firsts[position + 1] ?? rows.length, anchor + MOST_LINES_AROUND + 1);
    while (last + 1 < limit && free(last + 1) && !rows[last]?.tail) last++;
    // Under a date that stands as a heading, the first bullet may name the job.
    const next = rows[last + 1];
    const bare = rows.slice(firsts[position], last + 1).every(({ head }) => !segmentsOf(head).length);
    if (bare && next && last + 1 < limit && !isProse(next.unit.text, lexicon) && kindsIn([next], lexicon).title) last++;
    return [firsts[position] as number, last];
  });
}

/** Runs of lines that name a title and an employer but no dates. */
function datelessHeads(rows: readonly Row[], taken: (index: number) => boolean, lexicon: Lexicon): [number, number][] {
  const heads: [number, number][] = [];
  const free = (index: number) => rows[index]?.names && !taken(index) && !/^\p{Ll}+$|:$/u.test(rows[index].unit.text);
  for (let first = 0; first < rows.length; first++) {
    if (!free(first)) continue;
    const { head, tail } = rows[first] as Row;
    const own = kindsIn(rows.slice(first, first + 1), lexicon);
    const last =
      !(own.title && own.employer) && !tail && free(first + 1) && !rows[first + 1]?.unit.line.spaced
        ? first + 1
        : first;
    const { title, employer } = kindsIn(rows.slice(first, last + 1), lexicon);
    const described = rows[last + 1] && !rows[last + 1]?.names;
    const template = rows.slice(first, last + 1).some((row) => lexicon.jobs.placeholders.employer.in(row.head.text));
    const paired = last > first || /[,|\t@–—]| - | at /.test(head.text);
    if (
      !(
        template ||
        (title &&
          ((employer && paired && (described || head.line.runs[0]?.bold)) ||
            (paired && described && (first === 0 || head.line.runs[0]?.bold))))
      )
    )
      continue;
    heads.push([first, last]);
    first = last;
  }
  return heads;
}

/** Cuts a section into jobs. `lead` is whatever stands before the first. */
export function entriesOf(units: readonly Unit[], lexicon: Lexicon): { lead: Unit[]; entries: Entry[] } {
  const indented = indentation(units, lexicon);
  const rows = units.map((unit) => rowOf(unit, indented(unit), lexicon));
  mendBrokenRanges(rows);
  const dated = datedHeads(rows, lexicon);
  const isEmployerField = (unit: Unit) =>
    labelled(unit, lexicon.jobs.labels.employer).length > 0 && !/^client/i.test(unit.text);
  const taken = (index: number) =>
    dated.some(([first, last]) => index >= first && (index <= last || isEmployerField(units[index] as Unit)));
  const heads = [...dated, ...datelessHeads(rows, taken, lexicon)].sort((a, b) => a[0] - b[0]);
  const entries = heads.map(([first, last], position): Entry => {
    const below = units.slice(last + 1, heads[position + 1]?.[0]);
    // A form may name the employer after the description.
    const fields = below.filter(isEmployerField);
    const own = rows.slice(first, last + 1);
    const { head, dates } = own.find((row) => row.dates) ?? {};
    return {
      head: [...own.map((row) => row.head), ...fields],
      dates: head && dates && { ...dates, source: cut(head, dates.from, dates.to) },
      body: [...own.flatMap(({ tail }) => tail ?? []), ...below.filter((unit) => !fields.includes(unit))],
    };
  });
  return { lead: units.slice(0, heads[0]?.[0]), entries };
}
