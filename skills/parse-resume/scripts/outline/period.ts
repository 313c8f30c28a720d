import type { Line } from '../../../../domain/reading.js';
import { type Dates, findDates, isNow, writesDayFirst } from '../dates.js';
import { joined } from '../slice.js';
import type { Planned, Pointed } from './plan.js';

const NOW = 'now';
/** A year, perhaps with its month, in a spelling that the rules do not take for a date. */
const BURIED_YEAR = /(?<!\d)(19\d\d|20[0-4]\d)(0[1-9]|1[0-2])?(?!\d)|(19\d\d|20[0-4]\d)/;

/** Before a start, these say that there is no end. */
const SINCE = /(?<!\p{L})(since|seit|depuis|desde)(?!\p{L})/iu;

const lastOf = (dates: Dates | undefined) => (dates?.kind === 'current' ? NOW : dates?.end);

/** Turns the words that an outline calls a start and an end into dates. `fault` is told of those that are none. */
export function periodOf(
  { start, end }: Pick<Planned, 'start' | 'end'>,
  lines: readonly Line[],
  fault: (what: string) => void,
): Planned['dates'] {
  const dayFirst = lines.some(({ text }) => writesDayFirst(text));
  const rangeAround = ({ span }: Pointed) =>
    findDates(lines[span.line]?.text ?? '', dayFirst).find(
      ({ kind, from, to }) => kind !== 'point' && from < span.end && span.start < to,
    );
  function dateOf(pointed: Pointed, side: 'start' | 'end'): string | undefined {
    const { text, span } = pointed;
    const pick = (found: readonly Dates[]) => (side === 'start' ? found[0]?.start : lastOf(found.at(-1)));
    const around = rangeAround(pointed);
    const atItsEdge = around && (side === 'start' ? span.start <= around.from : span.end >= around.to);
    const [, whole, month, year = whole] = BURIED_YEAR.exec(text) ?? [];
    const date =
      (atItsEdge ? pick([around]) : undefined) ??
      (side === 'end' && (SINCE.test(text) || isNow(text.match(/\p{L}+/gu)?.at(-1) ?? '')) ? NOW : undefined) ??
      pick(findDates(text, dayFirst)) ??
      // Short spellings such as "03/19" count only in a range.
      pick(findDates(`${text} - ${text.replace(SINCE, '')}`, dayFirst)) ??
      (month ? `${year}-${month}` : year) ??
      (side === 'end' && text.split(/\P{L}+/u).some(isNow) ? NOW : undefined);
    if (!date) fault(`no date can be made of its ${side}, "${text}" in line ${span.line + 1}`);
    return date;
  }

  const [from, until] = [start && dateOf(start, 'start'), end && dateOf(end, 'end')];
  const given = start ?? end;
  if (!given) return undefined;
  // What the outline leaves out is taken from the range that the words stand in. A lone date is a point in time.
  const around = rangeAround(given);
  const first = from ?? around?.start ?? until;
  const last = until ?? lastOf(around) ?? (SINCE.test(given.text) ? NOW : from);
  const source = start && end && start.text !== end.text ? joined(start, end) : given;
  if (last !== NOW) return { start: first, end: last, kind: around || (start && end) ? 'range' : 'point', source };
  return { start: first === NOW ? undefined : first, kind: 'current', source };
}
