import type { Line } from '../../../domain/reading.js';
import { sliceOfLine } from '../../parse-resume/scripts/slice.js';
import { type Unit, unitOf, unwrap } from '../../parse-resume/scripts/units.js';
import { HAN } from '../../parse-resume/scripts/word-list.js';
import type { Lists } from './lists.js';

export type Kind = keyof Lists['postings']['headings'] | 'unknown';

/** What stands under one heading of a posting. */
export interface Block {
  kind: Kind;
  /** A list item is one statement; running text is one to a sentence. */
  items: { text: string; listed: boolean }[];
}

const NUMBERING =
  /^(?:\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-hA-H]|[IVX]+|[一二三四五六七八九十])(?:[.)]\s+|[、)]|\.(?=\p{Script=Han}))|\d\.\d{1,2}\s(?=\p{Lu}))\s*/u;
export const SENTENCE_END: RegExp =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs|Inc|[A-Z]|Sr|Jr|St|approx|Ph\.D|incl|[Mm]in|yrs|No)\.)\s+(?=[\p{Lu}\d])|(?<=[。!])|(?<=\p{Script=Han};)/u;

function kindOf(heading: string, { postings: { headings } }: Lists): Kind {
  if (/^(essential|key|main|primary) (job )?(duties|functions|responsibilities)/i.test(heading)) return 'duties';
  if (/\b(don['’]t|do not|won['’]t) (need|require|care|expect)/i.test(heading)) return 'other';
  if (/, you(['’]ll| will) have/i.test(heading)) return 'duties';
  if (/\b(required|minimum|essential)\b.*\b(preferred|desir)/i.test(heading)) return 'required';
  const kinds = ['preferred', 'other', 'required', 'duties'] as const;
  return (
    kinds.find(
      (kind) => headings[kind].in(heading) && !(kind === 'preferred' && /\b(pay|salary|benefits)\b/i.test(heading)),
    ) ?? 'unknown'
  );
}

/** It has no words but those that headings are made of, unlike "Payroll experience preferred". */
function isPureHeading(text: string, { postings: { headings }, vocabulary }: Lists): boolean {
  const rest = Object.values(headings).reduce(
    (left, list) =>
      list.mentions(left).reduceRight((kept, { from, to }) => `${kept.slice(0, from)} ${kept.slice(to)}`, left),
    text,
  );
  return (
    rest !== text &&
    vocabulary
      .split(rest)
      .every((word) => vocabulary.is('filler', [word]) || /^(job|key|additional|abilities|ll|re)$/i.test(word.raw))
  );
}

function isHeading(text: string, index: number, units: readonly Unit[], current: Block, lists: Lists): boolean {
  const [{ line, bullet }, before, next, after] = [
    units[index] as Unit,
    units[index - 1],
    units[index + 1],
    units[index + 2],
  ];
  if (text.endsWith(':')) return true;
  if (text.length > (HAN.test(text) ? 14 : 70) || /[^.][.。;]$|: /.test(text)) return false;
  if (line.heading || isPureHeading(text, lists)) return true;
  if (bullet && !/^[^a-z]+$/.test(text)) return false;
  const styled =
    (line.runs.length === 1 && line.runs[0]?.bold) ||
    (/^[^a-z]+$/.test(text) && /[A-Z]{3} [A-Z]{2}|[A-Z]{7}/.test(text));
  // Space above it counts only where the lines of the list have none.
  const airy =
    current.items.length > 0 &&
    before?.line.spaced &&
    next?.line.spaced &&
    after?.line.spaced &&
    !next.bullet &&
    !before.bullet &&
    next.text.length < 100;
  const apart =
    (line.spaced || index === 0) &&
    text.split(' ').length <= 9 &&
    (current.items.length > 0 || current.kind === 'unknown' || Boolean(next?.bullet));
  const asks = lists.postings.asks.in(text) && !next?.bullet;
  return Boolean(styled || (apart && !asks && (kindOf(text, lists) !== 'unknown' || !airy)));
}

export function blocksOf(lines: readonly Line[], lists: Lists): Block[] {
  const units = unwrap(lines.flatMap((line, index) => (line.furniture ? [] : unitOf(sliceOfLine(line, index), line))));
  const blocks: Block[] = [{ kind: 'unknown', items: [] }];
  units.forEach(({ text: raw, bullet, line }, index) => {
    const text = raw
      .replace(NUMBERING, '')
      .replace(/^【(.*?)】:?/, '$1:')
      .replaceAll('\t', ' ');
    const current = blocks.at(-1) as Block;
    const [, label = '', rest] = /^([^:.,]{2,40}):\s*(\S.*)$/.exec(text) ?? [];
    const kind = kindOf(label || text, lists);
    const topic =
      /^(experience|education|skills)$/i.test(label) &&
      current.kind !== 'unknown' &&
      current.kind !== 'duties' &&
      current.kind !== 'other';
    if (isHeading(text, index, units, current, lists)) {
      // A sub-heading such as "Technical:" goes on with the section that it stands in.
      const sub =
        (kind === 'unknown' || /^(experience|education|skills):?$/i.test(text)) &&
        (text.endsWith(':') || (!current.items.length && index > 1));
      const inherits =
        sub &&
        (current.kind === 'preferred' ||
          (kind === 'unknown' && (current.kind === 'required' || !current.items.length)));
      blocks.push({ kind: inherits ? current.kind : kind, items: [] });
    } else if (
      rest &&
      kind !== 'unknown' &&
      !topic &&
      (isPureHeading(label, lists) || !bullet) &&
      !(bullet && kind === 'required')
    ) {
      blocks.push({
        kind,
        items: rest.split(/; /).map((item) => ({ text: item.replace(NUMBERING, ''), listed: true })),
      });
      // A labelled line such as "Location: Leeds" says nothing about the lines after it.
      if (kind !== 'required' && (bullet || kind !== 'preferred') && !NUMBERING.test(rest))
        blocks.push({ kind: current.kind, items: [] });
    } else {
      // A paragraph below a list is no longer part of it.
      const afterList =
        line.spaced &&
        current.items.length > 1 &&
        (units[index - 1]?.bullet || !units[index - 1]?.line.spaced) &&
        !label;
      if (afterList && !bullet && current.items.every(({ listed }) => listed))
        blocks.push({ kind: 'duties', items: [] });
      blocks
        .at(-1)
        ?.items.push({ text, listed: bullet || (text.length < 160 && text.split(SENTENCE_END).length === 1) });
    }
  });
  return blocks;
}

export function titleOf(lines: readonly Line[], lists: Lists): string {
  const text =
    lines
      .find(({ furniture }) => !furniture)
      ?.text.replace(/^(job title|position|title|职位名称|岗位名称|招聘岗位|职位)\s?:\s*/i, '') ?? '';
  return text && !text.endsWith(':') && !isPureHeading(text, lists)
    ? (text.split(/\t|(?<=\w{4})[.。] /)[0] as string).slice(0, 80)
    : 'Job';
}
