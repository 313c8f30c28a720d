import type { Line } from '../../../domain/reading.js';
import { asHeading } from './headings.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { isPlace } from './places.js';
import { cut, joined, type Slice, sliceOfLine, split, textOf, trimmed } from './slice.js';
import { unitOf } from './units.js';
import { HAN } from './word-list.js';

export function hasShapeOfName(text: string, { people }: Lexicon): boolean {
  if (HAN.test(text))
    return /^\p{Script=Han}( ?\p{Script=Han}){1,3}$/u.test(text) && people.chineseSurnames.includes(text[0] as string);
  const words = text.split(' ');
  const fits = (word: string) =>
    /^["“(]?[\p{Lu}\p{Lo}][\p{L}\p{M}'’.-]*["”)]?$/u.test(word) || people.nameParticles.is(word);
  return (
    words.length <= 5 && text.length > 2 && (words.every(fits) || (words.length === 2 && /^[\p{Ll} ]+$/u.test(text)))
  );
}

/** The first field of a line, without an honorific or "Resume of". */
function leadOf(slice: Slice, { people, headings }: Lexicon): Slice | undefined {
  if (/^\p{Lu}\p{L}+\t\p{Lu}\p{L}+$/u.test(slice.text)) return { ...slice, text: textOf(slice) };
  const [, family, given] = /^(\p{Lu}[\p{L}'’-]+), (\p{Lu}\p{Ll}+(?: \p{Lu}[\p{Ll}.]*)?)$/u.exec(slice.text) ?? [];
  if (family && given && !people.regions.is(given) && !people.cities.is(family))
    return joined(cut(slice, family.length + 2), cut(slice, 0, family.length));
  const han = /^\p{Script=Han}{2,4}(?= \p{Script=Han}{4})/u.exec(slice.text);
  if (han) return cut(slice, 0, han[0].length);
  const fields = split(
    slice,
    /[\t|,·•]| [-–—] |['’]s (?=resume|cv)|的(?=.*简历)|(?<=\p{Script=Han}) ?(?=[A-Za-z(\d])| \((?=[a-z])| (?=\S+@|\(?\+?\d)/giu,
  );
  const first = fields.find(({ text }) => !headings.titles.is(text));
  const lead = first && /^(?:(?:resume|cv|curriculum vitae)(?: of|:)? )?(?:(\p{L}+)\.? )?/iu.exec(first.text);
  if (!first || !lead) return undefined;
  const honorific = lead[1] && people.honorifics.is(lead[1]);
  return trimmed(first, honorific || !lead[1] ? lead[0].length : lead[0].lastIndexOf(lead[1]));
}

const LINES_FROM_TOP = 6;

/** The candidate's name: labelled as such, or else the line that most signs point to. Never a guess from the e-mail alone. */
export function nameOf(
  lines: readonly Line[],
  offset: number,
  contact: { email?: Slice; phone?: Slice },
  lexicon: Lexicon,
): Slice | undefined {
  const { jobs, schooling, people, headings } = lexicon;
  const slices = lines.map((line, index) => sliceOfLine(line, offset + index));
  const stated = slices
    .slice(0, 40)
    .flatMap((slice, index) =>
      people.nameLabels.is(slice.text)
        ? (slices[index + 1] ?? [])
        : labelled(slice, people.nameLabels, true).map(({ value }) => value),
    );
  const plausible = stated
    .map((value) =>
      HAN.test(value.text) ? split(value, /[^\p{Script=Han} ·].*| (?=[性年民][别龄族])/gu)[0] : leadOf(value, lexicon),
    )
    .find((value) => value && (HAN.test(value.text) ? value.text.length <= 8 : hasShapeOfName(value.text, lexicon)));
  if (plausible && (HAN.test(plausible.text) || (plausible.parts[0]?.line ?? 0) - offset < 12)) return plausible;

  const sizeOf = (line: Line | undefined) => line?.runs[0]?.size ?? 0;
  const body = lines.map(sizeOf).sort((a, b) => a - b)[lines.length >> 1] ?? 0;
  const mailbox = contact.email?.text.toLowerCase().split('@')[0] ?? '';
  const contactLines = [contact.email, contact.phone].flatMap((slice) => slice?.parts[0]?.line ?? []);
  const candidates = lines.flatMap((line, index) => {
    const large = sizeOf(line) >= body * 1.3;
    const near = contactLines.some((at) => Math.abs(at - offset - index) <= 3);
    if (line.page > (lines[0]?.page ?? 1) || line.furniture || (index >= LINES_FROM_TOP && !large && !near)) return [];
    const [next, after] = [lines[index + 1], slices[index + 1]];
    const own = leadOf(slices[index] as Slice, lexicon);
    const second =
      own && after && large && !HAN.test(own.text) && !own.text.includes(' ') && sizeOf(next) === sizeOf(line)
        ? leadOf(after, lexicon)
        : undefined;
    const name = own && second && !jobs.titleWords.in(second.text) ? joined(own, second) : own;
    if (
      !name ||
      !hasShapeOfName(name.text, lexicon) ||
      headings.titles.in(name.text) ||
      asHeading(unitOf(name, line), lexicon)?.section
    )
      return [];
    const { text } = name;
    const words =
      text
        .normalize('NFD')
        .toLowerCase()
        .replace(/\p{M}/gu, '')
        .match(/[a-z]{3,}/g) ?? [];
    const signals: [holds: boolean, weight: number][] = [
      [large, 2 + Math.min(sizeOf(line) / (body || 1), 3)],
      [!large && (sizeOf(line) > body || Boolean(line.runs[0]?.bold)), 1],
      [index === 0, 2],
      [index === 1 || index === 2, 1],
      [near, 1.5],
      [HAN.test(text), 1.5],
      [words.some((word) => mailbox.includes(word)), 4],
      [!contactLines.length && !large && text === text.toUpperCase(), -1.5],
      [!HAN.test(text) && !text.includes(' '), -1.5],
      [/^\p{Ll}/u.test(text), -2],
      [jobs.titleWords.ends(text), -4],
      [jobs.titleWords.in(text) || jobs.rankWords.starts(text), -2],
      [schooling.subjects.in(text) || jobs.organisationWords.in(text), -3],
      [schooling.subjects.starts(text) || schooling.institutionWords.in(text) || jobs.legalForms.ends(text), -4],
      [isPlace(text, lexicon) || people.privateLabels.is(text) || people.privateValues.is(text), -5],
    ];
    return { name, score: signals.reduce((sum, [holds, weight]) => sum + (holds ? weight : 0), 0) };
  });
  return candidates.filter(({ score }) => score >= 2).sort((a, b) => b.score - a.score)[0]?.name;
}
