import type { Line } from '../../../domain/reading.js';
import { type Dates, DURATION, findDates, isNow } from './dates.js';
import { cut, joined, type Slice } from './slice.js';

/** A paragraph or bullet as its author typed it, however many lines it took. */
export interface Unit extends Slice {
  /** Its first line. */
  line: Line;
  bullet: boolean;
  dates: Dates[];
}

export function unitOf(slice: Slice, line: Line, bullet: boolean = Boolean(line.bullet)): Unit {
  return { text: slice.text, parts: slice.parts, line, bullet, dates: findDates(slice.text) };
}

const ONLY_DURATION = new RegExp(`^${DURATION.source}$`, 'i');
const NUMBERED = /^\(?\d{1,2}(?:[.)] |[、)]|\.(?=\p{Script=Han}))\s*/u;
const CONNECTOR = /^(to|[-–—~至])$/i;

function isOnlyDates(text: string): boolean {
  const [dates] = findDates(text);
  return ONLY_DURATION.test(text) || Boolean(dates && dates.from === 0 && dates.to === text.length);
}

/** Dates in a narrow column run beside the first lines of a description. They are put before it. */
function apartFromMargin(unit: Unit, before: Unit | undefined): Unit | Unit[] {
  const tab = unit.text.lastIndexOf('\t');
  const margin = unit.text.slice(tab + 1);
  if (tab < 0 || !isOnlyDates(margin)) return unit;
  const text = unitOf(cut(unit, 0, tab), unit.line);
  if (ONLY_DURATION.test(margin)) return text;
  const afterHead = before && !before.bullet && !before.dates.length;
  return unit.bullet && afterHead && before.text.includes('\t')
    ? [unitOf(cut(unit, tab + 1), { ...unit.line, box: before.line.box }, false), text]
    : unit;
}

function continues(before: Unit, last: Line, unit: Unit, next: Unit | undefined): boolean {
  const { line, text } = unit;
  if (/\w@[\w-]*\.?$/.test(before.text) && /^[a-z.-]+$/.test(text)) return true;
  if (CONNECTOR.test(text)) return before.dates.length > 0;
  const dangling = before.dates.at(-1);
  if (dangling?.dangling && dangling.to === before.text.length)
    return isNow(text.split(/\s/)[0] ?? '') || unit.dates[0]?.from === 0;
  if (dangling?.dangling && (isNow(text) || isOnlyDates(text))) return false;
  if (unit.bullet || line.heading || line.block !== last.block || NUMBERED.test(text)) return false;
  const style = line.runs[0];
  const above = last.runs.at(-1);
  const closed = /[.!?。;:]$/.test(before.text);
  if (/^\p{Ll}+[ ,.;)]|^\p{Ll}+$/u.test(text) && !closed && (line.wrapped || before.text.length > 45) && !line.spaced)
    return !before.dates.some(({ to }) => to === before.text.length);
  if (line.spaced || !style?.bold !== !above?.bold || Math.abs((style?.size ?? 0) - (above?.size ?? 0)) > 1.2)
    return false;
  const dated = (other: Unit | undefined, within: number) =>
    other?.dates.some(({ kind, from }) => kind !== 'point' && from <= within);
  const hangs = before.bullet && line.box && before.line.box ? line.box.x - before.line.box.x : undefined;
  if (hangs !== undefined && hangs > 3 && hangs < 30 && !dated(unit, Infinity)) return true;
  if (!line.wrapped || closed || last.text.includes('\t') || text.includes('\t')) return false;
  if (line.box && last.box && line.box.x < last.box.x - 4 && last !== before.line) return false;
  if (line.box && before.line.box && line.box.x < before.line.box.x - 4) return false;
  if (/(,|&|\b(and|or|of|the|for|in|to|with))$/.test(before.text)) return true;
  return (
    !dated(unit, 70) &&
    !(dated(next, 0) && text.length < 70 && !/[.。]$/.test(text)) &&
    !before.dates.some(({ to }) => to === before.text.length)
  );
}

/** Joins the lines of a section into paragraphs. */
export function unwrap(lines: readonly Unit[]): Unit[] {
  const rows = lines.flatMap((unit, index) => apartFromMargin(unit, lines[index - 1]));
  const units: Unit[] = [];
  rows.forEach((row, index) => {
    const before = units.at(-1);
    if (before && continues(before, (rows[index - 1] as Unit).line, row, rows[index + 1])) {
      units[units.length - 1] = unitOf(joined(before, row), before.line, before.bullet);
      return;
    }
    const number = row.dates[0]?.from === 0 ? undefined : NUMBERED.exec(row.text);
    units.push(number ? unitOf(cut(row, number[0].length), row.line, true) : row);
  });
  return units.filter(({ text }) => text && !ONLY_DURATION.test(text));
}
