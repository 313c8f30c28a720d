import type { Line } from '../../../domain/reading.js';
import type { Section } from '../../../domain/resume.js';
import type { Lexicon } from './lexicon.js';
import { mentionsOf } from './mentions.js';
import type { Unit } from './units.js';
import { HAN, type WordList } from './word-list.js';

export interface Heading {
  /** Undefined for a line that only looks like a heading. */
  section: Section | undefined;
  text: string;
  /** Where the text after the heading starts, on the same line. */
  end: number;
  /** It would be a heading in any style. */
  sure: boolean;
  style: string;
}

/** Lower case, without decoration, icons, numbering or a note in brackets. */
function plain(text: string): string {
  const bare = text
    .replace(/\([^()]*\)?/g, ' ')
    .replace(/^(\d{1,2}|[一二三四五六七八九十]|[IVX]+)[.、) ]/, '')
    .replace(/[&/+,|]/g, ' and ');
  const words = bare.toLowerCase().match(/[\p{L}\p{N}'’]+/gu) ?? [];
  const spread = words.length > 3 && words.filter(({ length }) => length === 1).length > words.length * 0.6;
  return words.join(spread ? '' : ' ').replace(/^and | and$/g, '');
}

function sectionBy(
  lists: Partial<Record<Section, WordList>>,
  holds: (list: WordList) => boolean,
  order: readonly Section[],
): Section | undefined {
  return order.find((section) => lists[section] && holds(lists[section]));
}

const ORDER: readonly Section[] = [
  'education',
  'volunteer',
  'projects',
  'work',
  'certificates',
  'skills',
  'summary',
  'languages',
  'references',
  'personal',
  'other',
];

const WORK = /(work|professional) (experience|history)|employment/;

function meaningOf(text: string, { headings, jobs }: Lexicon): Pick<Heading, 'section' | 'sure'> | undefined {
  const { phrases, keywords, modifiers, anyKeyword, anyPhrase } = headings;
  if (HAN.test(text)) {
    const han = text.match(/\p{Script=Han}/gu)?.join('') ?? '';
    if (han.length > 8 || /\d/.test(text) || jobs.legalForms.in(han)) return undefined;
    const section = sectionBy(keywords, (list) => list.in(han), ORDER);
    return {
      section,
      sure:
        Boolean(section || headings.workOfLastResort.in(han)) &&
        (han.length === 4 || ORDER.some((each) => keywords[each]?.is(text))),
    };
  }
  const exact = anyPhrase.is(text) && sectionBy(phrases, (list) => list.is(text), ORDER);
  if (exact) return { section: exact, sure: true };
  const words = text.split(' ');
  if (words.length > 6 || /\d/.test(text)) return undefined;
  if (!anyKeyword.in(text) && !WORK.test(text)) return { section: undefined, sure: false };
  // "Director of Education" is a job, and "Education Coordinator" too.
  const halves = text.split(' and ').map((half) => half.replace(/ (in|of|as|with) .*/, ''));
  const mains = halves.map((half) => half.split(' ').at(-1) as string);
  const anyWord = (section: Section) =>
    (section === 'volunteer' || section === 'education') &&
    mains.some((main) => keywords.work?.is(main) || /^(work|service|activities|background)$/.test(main));
  const namesWork = halves.some((half) => /^(work|professional) (experience|history)$|^employment/.test(half));
  const section = namesWork
    ? 'work'
    : ORDER.find((each) => (anyWord(each) ? words : mains).some((word) => keywords[each]?.is(word)));
  if (!section) return { section, sure: false };
  const known = (word: string) => modifiers.is(word) || anyKeyword.is(word) || anyPhrase.is(word);
  const sure =
    words.length > 1 &&
    (words.every(known) ||
      (section === 'work' && words.length <= 4 && /experience$/.test(text) && !/^(customer|user|years?) /.test(text)));
  return { section, sure };
}

/** The size, and then whatever else sets the text off. Lines in the same style give the same string. */
export function styleOf({ runs, box, heading }: Line, text: string): string {
  const run = runs[0];
  const size = box && !run?.bold && runs.length > 1 ? Math.max(...runs.map((each) => each.size)) : run?.size;
  const capitals = !/[a-z]/.test(text) && !HAN.test(text) && text === text.toUpperCase();
  return `${Math.round(size ?? Number.NaN)}${run?.bold ? ' bold' : ''}${capitals ? ' capitals' : ''}${heading ? ' marked' : ''}`;
}

/** Where a heading could end: with the line, at a tab or colon, or where the style changes. */
function endsIn({ text, line }: Unit): number[] {
  const marks = mentionsOf(/[\t:]/g, text.slice(0, 45));
  const capitals = /^[A-Z][A-Z &]{4,30}[A-Z](?= [A-Z]?[a-z.])/.exec(text)?.[0].length;
  return [text.length, marks[0]?.from, marks[1]?.from, line.runs[1]?.start, capitals].filter(
    (end): end is number => end !== undefined && (end <= 60 || /[-=_]{9}$/.test(text.slice(0, end))),
  );
}

/** What the line would be as a heading, judged by its words alone. */
export function asHeading(unit: Unit, lexicon: Lexicon): Heading | undefined {
  let unknown: Heading | undefined;
  for (const end of endsIn(unit)) {
    const raw = unit.text.slice(0, end).trim();
    // A Chinese heading may repeat itself in English; two headings side by side are told by the first.
    if (raw.includes('\t') && end === unit.text.length && !HAN.test(raw) && raw.split('\t').length > 2) continue;
    const text = /[.。;@]$|:./.test(raw) ? '' : plain(raw);
    const meaning = text ? meaningOf(text, lexicon) : undefined;
    const heading = meaning && {
      section: meaning.section,
      sure: meaning.sure,
      text,
      end,
      style: styleOf(unit.line, raw),
    };
    if (heading && (heading.section || heading.sure)) return heading;
    if (heading && end === unit.text.length && !raw.includes('\t')) unknown = heading;
  }
  return unknown;
}
