import type { Row } from './job-rows.js';
import type { Lexicon } from './lexicon.js';
import { isProse } from './prose.js';
import { segmentsOf } from './segments.js';

/** The first and last row of the lines that name a job. */
export type Head = [first: number, last: number];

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

const isFree = (row: Row | undefined) => Boolean(row?.names && !row.dates);
const isBold = (row: Row | undefined) => Boolean(row?.unit.line.runs[0]?.bold);
const isSpaced = (row: Row | undefined) => Boolean(row?.unit.line.spaced);

/** How many rows above the dates could belong to their head. */
function freeAbove(rows: readonly Row[], anchor: number): number {
  let count = 0;
  while (count < MOST_LINES_AROUND && isFree(rows[anchor - count - 1]) && !rows[anchor - count - 1]?.tail) count++;
  return count;
}

/** Of rows that run from one job's dates down to the next job's, the one above which a gap parts the two. */
function gapIn(run: readonly Row[], airy: boolean): number | undefined {
  const gap = run.findLastIndex(
    (row, index) => isSpaced(row) && !isSpaced(run[index - 1]) && !(airy && index === run.length - 1),
  );
  return gap < 0 || run.every(isSpaced) ? undefined : gap;
}

/** Whether the row above a head supplies what the head lacks, or is its bold first line. */
function completes(above: Row, head: readonly Row[], lexicon: Lexicon): boolean {
  const has = kindsIn(head, lexicon);
  const adds = kindsIn([above], lexicon);
  return (adds.title && !has.title) || (adds.employer && !has.employer) || (isBold(above) && !isSpaced(head[0]));
}

/** The first row of each anchor's head. The first job shows how many lines stand above the dates. */
function firstRows(rows: readonly Row[], anchors: readonly number[], lexicon: Lexicon): number[] {
  const lead = freeAbove(rows, anchors[0] ?? 0);
  // Where the first job has a gap above its dates too, such a gap parts nothing.
  const airy = lead > 0 && isSpaced(rows[anchors[0] ?? 0]);
  return anchors.map((anchor, position) => {
    const highest = anchor - freeAbove(rows, anchor);
    let first = Math.max(highest, anchor - lead);
    if (anchors[position - 1] === highest - 1) {
      const gap = lead ? gapIn(rows.slice(highest, anchor + 1), airy) : undefined;
      return gap === undefined ? first : highest + gap;
    }
    const end = anchor + (isFree(rows[anchor + 1]) ? 2 : 1);
    for (; first > highest; first--) {
      const above = rows[first - 1] as Row;
      if ((lead === 0 && above.field) || !completes(above, rows.slice(first, end), lexicon)) break;
    }
    return first;
  });
}

/** The head around each row that has a job's dates. */
export function datedHeads(rows: readonly Row[], lexicon: Lexicon): Head[] {
  const anchors = [...rows.keys()].filter((index) => rows[index]?.dates);
  const firsts = firstRows(rows, anchors, lexicon);
  return anchors.map((anchor, position) => {
    let last = anchor;
    const limit = Math.min(firsts[position + 1] ?? rows.length, anchor + MOST_LINES_AROUND + 1);
    while (last + 1 < limit && isFree(rows[last + 1]) && !rows[last]?.tail) last++;
    // Under a date that stands as a heading, the first bullet may name the job.
    const next = rows[last + 1];
    const bare = rows.slice(firsts[position], last + 1).every(({ head }) => !segmentsOf(head).length);
    if (bare && next && last + 1 < limit && !isProse(next.unit.text, lexicon) && kindsIn([next], lexicon).title) last++;
    return [firsts[position] as number, last];
  });
}

/** Runs of lines that name a title and an employer but no dates. */
export function datelessHeads(rows: readonly Row[], taken: (index: number) => boolean, lexicon: Lexicon): Head[] {
  const heads: Head[] = [];
  const free = (index: number) => rows[index]?.names && !taken(index) && !/^\p{Ll}+$|:$/u.test(rows[index].unit.text);
  for (let first = 0; first < rows.length; first++) {
    if (!free(first)) continue;
    const { head, tail } = rows[first] as Row;
    const own = kindsIn(rows.slice(first, first + 1), lexicon);
    const last =
      !(own.title && own.employer) && !tail && free(first + 1) && !isSpaced(rows[first + 1]) ? first + 1 : first;
    const { title, employer } = kindsIn(rows.slice(first, last + 1), lexicon);
    const described = rows[last + 1] && !rows[last + 1]?.names;
    const template = rows.slice(first, last + 1).some((row) => lexicon.jobs.placeholders.employer.in(row.head.text));
    const paired = last > first || /[,|\t@–—]| - | at /.test(head.text);
    const bold = isBold(rows[first]);
    const standsOut = employer ? described || bold : described && (first === 0 || bold);
    if (!template && !(title && paired && standsOut)) continue;
    heads.push([first, last]);
    first = last;
  }
  return heads;
}
