import type { Lexicon } from './lexicon.js';
import { emptyAt, mentionOf } from './mentions.js';
import { atCommas } from './segments.js';
import { type Slice, without } from './slice.js';
import { HAN } from './word-list.js';

const bare = (text: string) =>
  text
    .replace(/\s*\([^()]*\)?/g, '')
    .replace(/ (I{1,3}|IV|\d)$/, '')
    .trim() || text;

/** Above zero for what reads like a job title, below for what reads like an employer. */
export function titleLikeness(written: string, { jobs }: Lexicon): number {
  const text = bare(written);
  const noun = text.split(/ (?:of|for|in|on|to|OF|FOR|Of) |[,/-] |(?<=[a-z]{5})-(?=[A-Z])/)[0] as string;
  const signals: [holds: boolean, weight: number][] = [
    [jobs.titleWords.ends(text) || jobs.titleWords.ends(noun), 3],
    [jobs.titleWords.in(written), 1.5],
    [jobs.rankWords.starts(text), 1],
    [jobs.legalForms.ends(text) || (HAN.test(text) && jobs.legalForms.in(text)), -6],
    [!jobs.titleWords.ends(noun) && (jobs.organisationWords.ends(text) || jobs.organisationWords.ends(noun)), -2.5],
    [jobs.organisationWords.in(text), -0.5],
  ];
  return signals.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0);
}

/** One segment that holds both fields, parted by "at", a comma, or nothing but the end of the employer's name. */
export function halves(slice: Slice, lexicon: Lexicon): Slice[] {
  const { jobs } = lexicon;
  const at = / at (?!large)/i.exec(slice.text);
  if (at && jobs.titleWords.in(slice.text.slice(0, at.index))) return without(slice, [mentionOf(at)]);
  const listed = atCommas(slice, jobs.legalForms);
  if (listed.length > 1) return listed;
  const ends = [...jobs.legalForms.mentions(slice.text), ...jobs.organisationWords.mentions(slice.text)].filter(
    ({ from }) => from > 1,
  );
  const legal = (end: number) => jobs.legalForms.ends(slice.text.slice(0, end));
  const cuts = ends
    .map(({ to: end }) => [end, end + (/^\.?( ?\([^()]*\))?/.exec(slice.text.slice(end))?.[0].length ?? 0)] as const)
    .sort((a, b) => Number(legal(b[0])) - Number(legal(a[0])) || b[0] - a[0]);
  const fitting = cuts.find(
    ([end, past]) =>
      titleLikeness(slice.text.slice(past), lexicon) >= 3 &&
      (legal(end) || past > end || /(bank|university|hospital|医院|银行|大学|学校)$/i.test(slice.text.slice(0, end))),
  );
  const dash = /(?<=\p{L})(?:- |: |-(?=\p{Script=Han}))/u.exec(slice.text);
  return without(slice, fitting ? [emptyAt(fitting[1])] : dash ? [mentionOf(dash)] : []);
}
