import { DURATION, isNow } from './dates.js';
import { emptyAt, mentionsOf, type Range } from './mentions.js';
import { type Slice, without } from './slice.js';
import type { Unit } from './units.js';
import type { WordList } from './word-list.js';

/** Signs that always part two fields. In Chinese a space does. */
const SEPARATOR =
  /\t|\.{3,}|[|丨·•]|(?<=\p{Script=Han})”|\s[–—]\s?|[–—]\s|—|\s-{1,2}\s|\s@\s?|\s\/\/?\s|(?<=[\p{Script=Han})])\s(?=\p{Script=Han}{2}|[A-Za-z]+\s?\p{Script=Han})|(?<=\p{Script=Han})\s?,/gu;

const DURATIONS = new RegExp(DURATION, 'gi');

const insideBrackets = (text: string, at: number) =>
  text.lastIndexOf('(', at) > text.lastIndexOf(')', at) && text.includes(')', at);

/** Where bold or italic type begins or ends between two words. */
function styleChanges({ line, parts, text }: Unit): Range[] {
  const shift = parts[0]?.start ?? 0;
  return line.runs.flatMap((run, index): Range[] => {
    const [before, at] = [line.runs[index - 1], run.start - shift];
    const changes = before && (!before.bold !== !run.bold || !before.italic !== !run.italic);
    return changes &&
      at > 0 &&
      at < text.length &&
      /[\s,]/.test(text.slice(at - 1, at + 1)) &&
      !/^(\(|of |in |and |& )/.test(text.slice(at))
      ? [emptyAt(at)]
      : [];
  });
}

/** The fields of a title line, without its dates and whatever else is in `taken`. */
export function segmentsOf(unit: Unit, taken: readonly Range[] = []): Slice[] {
  const { text } = unit;
  const separators = mentionsOf(SEPARATOR, text).filter(
    ({ from }) => text[from] === '\t' || !insideBrackets(text, from),
  );
  return without(unit, [
    ...taken,
    ...unit.dates,
    ...mentionsOf(DURATIONS, text),
    ...separators,
    ...styleChanges(unit),
  ]).filter((segment) => /\p{L}/u.test(segment.text) && !isNow(segment.text));
}

/** At commas outside brackets, except before a legal form as in "Acme, Inc.". */
export function atCommas(slice: Slice, legalForms: WordList): Slice[] {
  const commas = mentionsOf(/,/g, slice.text).filter(
    ({ from, to }) =>
      !insideBrackets(slice.text, from) && !legalForms.is(slice.text.slice(to).trim().split(/[ ,(]/)[0] ?? ''),
  );
  return without(slice, commas);
}
