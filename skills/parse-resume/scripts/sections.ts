import { groupedBy } from '../../../domain/groups.js';
import type { Line, Reading } from '../../../domain/reading.js';
import type { Section } from '../../../domain/resume.js';
import { findDates, writesDayFirst } from './dates.js';
import { asEntries } from './forms.js';
import { asHeading, type Heading, styleOf } from './headings.js';
import type { Lexicon } from './lexicon.js';
import { cut, hasWords, linesOf, sliceOfLine, trimmed } from './slice.js';
import { type Unit, unitOf, unwrap } from './units.js';

export interface Part {
  section: Section;
  /** In lower case; empty where the text stands under none. */
  heading: string;
  /** Its heading is not a known one, so only its content can say what it is. */
  unknown: boolean;
  units: Unit[];
}

/** The numbers of the lines that the parts hold, or only those of one section. */
export function linesIn(parts: readonly Part[], only?: Section): Set<number> {
  return new Set(parts.flatMap(({ section, units }) => (!only || section === only ? units.flatMap(linesOf) : [])));
}

const MAIN: readonly (Section | undefined)[] = ['work', 'education', 'skills', 'summary'];
const sizeOf = (style: string) => Number.parseFloat(style);

function bodyStyleOf(rows: readonly Unit[]): string {
  const weights = new Map<string, number>();
  for (const row of rows) {
    const style = styleOf(row.line, row.text);
    weights.set(style, (weights.get(style) ?? 0) + row.text.length);
  }
  return [...weights].sort((a, b) => b[1] - a[1])[0]?.[0] ?? '';
}

/** The styles in which this document sets its headings, if they differ from its body text. */
function headingStylesOf(rows: readonly Unit[], headings: readonly (Heading | undefined)[], body: string): Set<string> {
  const sure = headings.filter(
    (heading, index) => heading?.sure && rows[index]?.text[heading.end] !== ':' && MAIN.includes(heading.section),
  ) as Heading[];
  const count = (style: string) => sure.filter((heading) => heading.style === style).length;
  const anchors = sure.filter(
    ({ section, style }) => section === 'work' || section === 'education' || count(style) > 1,
  );
  return new Set(anchors.map(({ style }) => style).filter((style) => style !== body));
}

/** Which lines are headings: by their words where all text looks alike, and by words and style where it does not. */
function headingsOf(rows: readonly Unit[], lexicon: Lexicon): (Heading | undefined)[] {
  const candidates = rows.map((row) => asHeading(row, lexicon));
  const body = bodyStyleOf(rows);
  const styles = headingStylesOf(rows, candidates, body);
  const smallest = Math.min(...[...styles].map(sizeOf));
  // Employers and titles are often set like the headings; then that style alone proves nothing.
  const shared = new Set(
    rows
      .filter(
        (row, index) => !candidates[index]?.section && (row.dates.length || lexicon.jobs.titleWords.ends(row.text)),
      )
      .map(({ line, text }) => styleOf(line, text)),
  );
  const left = (row: Unit) =>
    rows.reduce(
      (least, { line }) => (line.block === row.line.block ? Math.min(least, line.box?.x ?? 0) : least),
      Infinity,
    );
  let seen = false;

  return candidates.map((heading, index) => {
    const row = rows[index] as Unit;
    if (!heading) return undefined;
    const styled =
      styles.has(heading.style) ||
      (sizeOf(heading.style) >= smallest && heading.style !== body && Boolean(heading.section));
    const alone = !hasWords(cut(row, heading.end));
    const core = heading.sure && (heading.section === 'work' || heading.section === 'education');
    const listed = row.bullet || (row.line.box !== null && row.line.box.x > left(row) + 8) || /^\p{Ll}/u.test(row.text);
    const plainly =
      heading.sure && !listed && (alone || row.text[heading.end] === '\t' || (core && row.text[heading.end] === ':'));
    const accepted =
      heading.section || heading.sure
        ? (styled && (alone || heading.sure) && (heading.sure || !shared.has(heading.style) || !row.bullet)) ||
          (plainly && (!styles.size || (alone && (core || heading.style !== body)))) ||
          (!styles.size && alone && heading.style !== body && !listed)
        : seen &&
          styled &&
          !shared.has(heading.style) &&
          !candidates[index - 1]?.sure &&
          !lexicon.jobs.organisationWords.ends(heading.text);
    seen ||= accepted;
    return accepted ? heading : undefined;
  });
}

/** A new column, or a page footer, does not go on with the section before it. */
function startsAfresh(line: Line, before: Line | undefined): boolean {
  if (!before || line.block === before.block) return false;
  if (line.block < 0 || before.block < 0) return true;
  if (!line.box || !before.box) return line.box !== null && line.page < before.page;
  return line.page < before.page || (line.page === 1 && line.box.y < before.box.y - 20 && line.box.y < 200);
}

/** Cuts a resume at its headings. */
export function partsOf({ lines, pages }: Reading, lexicon: Lexicon): Part[] {
  const rows = lines.map((line, index) => unitOf(sliceOfLine(line, index), line)).filter(({ line }) => !line.furniture);
  // A transcript has no styles, so its headings are not held to those of the other pages.
  const isTranscribed = ({ line }: Unit) => pages[line.page - 1]?.source === 'model';
  const headings = new Map<Unit, Heading | undefined>();
  for (const alike of groupedBy(rows, isTranscribed).values())
    for (const [index, heading] of headingsOf(alike, lexicon).entries()) headings.set(alike[index] as Unit, heading);
  const parts: Part[] = [{ section: 'header', heading: '', unknown: true, units: [] }];
  const jobsFollow = (index: number) => {
    const next = rows.findIndex((row, later) => {
      const heading = later > index && headings.get(row);
      return heading && !lexicon.headings.withinAJob.ends(heading.text);
    });
    return rows
      .slice(index + 1, next < 0 ? undefined : next)
      .some(({ dates, bullet, text }) => !bullet && text.length < 110 && dates.some(({ kind }) => kind !== 'point'));
  };
  let work: { style: string; transcribed: boolean } | undefined;

  rows.forEach((row, index) => {
    const heading = headings.get(row);
    const current = parts.at(-1) as Part;
    const minor =
      heading &&
      ((heading.style !== work?.style && isTranscribed(row) === work?.transcribed) || heading.section !== 'projects') &&
      lexicon.headings.withinAJob.ends(heading.text);
    if (heading && !(minor && current.section === 'work' && jobsFollow(index))) {
      const rest = trimmed(row, heading.end);
      const units = hasWords(rest) ? [unitOf(rest, row.line, false)] : [];
      parts.push({ section: heading.section ?? 'other', heading: heading.text, unknown: !heading.section, units });
      if (heading.section === 'work') work = { style: heading.style, transcribed: isTranscribed(row) };
    } else if (startsAfresh(row.line, rows[index - 1]?.line))
      parts.push({ section: 'header', heading: '', unknown: true, units: [row] });
    else current.units.push(row);
  });

  const dayFirst = lines.some(({ text }) => writesDayFirst(text));
  const dated = (unit: Unit) => (dayFirst ? { ...unit, dates: findDates(unit.text, true) } : unit);
  const hasWork = parts.some(({ section }) => section === 'work');
  return parts.map((part) => {
    const practice =
      (part.unknown || part.section === 'volunteer') && lexicon.headings.workOfLastResort.in(part.heading);
    const section = practice ? (hasWork ? 'volunteer' : 'work') : part.section;
    return {
      ...part,
      section,
      unknown: part.unknown && !practice,
      units: asEntries(unwrap(part.units), lexicon).map(dated),
    };
  });
}
