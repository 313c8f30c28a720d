import type { Lexicon } from './lexicon.js';
import { mentionsOf, type Range } from './mentions.js';
import { type Slice, trimmed } from './slice.js';
import { HAN } from './word-list.js';

const NAME_WORD = '(?!GPA|Major|Minor|City\\b|Graduat|Bachelor|Master|Associate)[\\p{Lu}"“][\\p{L}.\'’&"”-]*';
const GOES_ON = new RegExp(
  `^(?:(?: (?:of|at|for|and|&|de|di|degli|der|du|the|OF|AND|Of))+(?: ${NAME_WORD}){1,4})+`,
  'u',
);

/** In a run-on line, the name reaches back to the field of study, or to a word that is no name. */
function nameStart(before: string, needsName: boolean, { schooling }: Lexicon): number {
  const words = mentionsOf(/\S+/g, before);
  let first = words.length;
  for (; first > 0; first--) {
    const word = words[first - 1]?.text ?? '';
    const joins =
      /^(of|&|and|de|the)$/.test(word) &&
      first < words.length &&
      /^\p{Lu}/u.test(words[first - 2]?.text ?? '') &&
      !schooling.subjects.is(words[first - 2]?.text ?? '');
    const subject = word.split('/').some((each) => schooling.subjects.is(each));
    if (subject && needsName && first === words.length) continue;
    if (subject || /[,:;)]$|\d|^Attended$/.test(word) || !(/^\p{Lu}/u.test(word) || joins)) break;
  }
  return words[first]?.from ?? before.length;
}

/**
 * The name of a school in a segment, as a range of it. `runOn` says that the segment also holds a field of study,
 * with nothing to mark where that ends.
 */
export function institutionIn(slice: Slice, runOn: boolean, lexicon: Lexicon): Range | undefined {
  const { text } = slice;
  const { institutionWords, subjects } = lexicon.schooling;
  const marks = institutionWords
    .mentions(text)
    .filter(({ from }) => HAN.test(text) || /^\p{Lu}/u.test(text.slice(from)) || text.length < 40);
  if (HAN.test(text)) {
    const last = marks.findLast(({ from }) => from > 1);
    return last && { from: /^.*(?:毕业于|就读于|[,:(])/.exec(text.slice(0, last.from))?.[0].length ?? 0, to: last.to };
  }
  const mark = marks.find(
    ({ to }) =>
      !/^ (and|&|Administration|Counsel|Psycholog|Leadership|Prep\b|Education|Course|Diploma)/.test(text.slice(to)),
  );
  if (!mark) return undefined;
  const comma = text.lastIndexOf(',', mark.from) + 1;
  const before = text.slice(comma, mark.from);
  const follows = GOES_ON.test(text.slice(mark.to));
  const leadsWithSubject = subjects.starts(before.trim()) && before.trim().split(' ').length > 2;
  const from =
    comma +
    (runOn || leadsWithSubject || /\b(from|at|in|Attended) |\d|:/.test(before) || before.length > 45
      ? nameStart(before, !follows, lexicon)
      : 0);
  let to = mark.to;
  for (let grown = true; grown; ) {
    const more =
      GOES_ON.exec(text.slice(to))?.[0] ??
      /^(?: [A-Z][a-z]+)? (?:School|College|Institute|University)\b/.exec(text.slice(to))?.[0] ??
      '';
    grown = more.length > 0 && !text.slice(from, to).includes(more.trim());
    if (grown) to += more.length;
  }
  // A short remainder is a campus, or the name itself where the word for school comes first.
  const rest = /^(?:,? [^,(\d]{1,40}|-[^,(\d]{1,30})(?=$|,| \()/.exec(text.slice(to))?.[0] ?? '';
  const campus = rest.startsWith(',')
    ? /University( of .*)?$/.test(text.slice(from, to)) &&
      /^(The )?(University of|California State)/.test(text.slice(from).trim()) &&
      !text.slice(to + rest.length).startsWith(',')
    : true;
  if (
    rest &&
    campus &&
    !text.slice(from, to).includes(rest.trim()) &&
    !subjects.in(rest) &&
    !/gpa|graduat|\b[a-z]{4}/.test(
      rest.replace(/GPA|Graduat|degli/g, (word) => (word === 'degli' ? '' : word.toLowerCase())),
    ) &&
    rest.split(' ').length <= 7
  )
    to += rest.length;
  return trimmed(slice, from, to).text.includes(' ') ? { from, to } : undefined;
}
