import type { Line } from '../../../domain/reading.js';
import type { Statement } from '../../../domain/rubric.js';
import { sliceOfLine } from '../../parse-resume/scripts/slice.js';
import { unitOf, unwrap } from '../../parse-resume/scripts/units.js';
import type { Lists } from './lists.js';

type Kind = keyof Lists['postings']['headings'] | 'unknown';

interface Block {
  kind: Kind;
  /** A list item is one statement; running text is one to a sentence. */
  items: { text: string; listed: boolean }[];
}

const NUMBERING =
  /^(?:\(?(?:\d{1,2}(?:\.\d{1,2})*|[a-hA-H]|[IVX]+|[一二三四五六七八九十])(?:[.)]\s+|[、)]|\.(?=\p{Script=Han})))\s*/u;
const SENTENCE_END =
  /(?<=[.!?])(?<!\b(?:e\.g|i\.e|etc|vs|Inc|[A-Z]|Sr|Jr|St|approx|Ph\.D|incl)\.)\s+(?=[\p{Lu}\d])|(?<=[。!])|(?<=\p{Script=Han};)/u;
/** What only a requirement starts with. */
const ASKS =
  /^(\d{1,2}\+? ?(years|yrs)|(an? )?(bachelor|master|associate|degree|high school)|(\w+[- ]){0,2}(experience|knowledge|proficiency|familiarity|certification|license)\b|proficient|熟悉|熟练|精通|掌握|\d年以上|本科|大专|硕士)/i;

function kindOf(heading: string, { postings: { headings } }: Lists): Kind {
  if (/^(essential|key|main|primary) (job )?(duties|functions|responsibilities)/i.test(heading)) return 'duties';
  if (/\b(required|minimum|essential)\b.*\b(preferred|desir)/i.test(heading)) return 'required';
  const kinds = ['preferred', 'other', 'required', 'duties'] as const;
  return (
    kinds.find(
      (kind) => headings[kind].in(heading) && !(kind === 'preferred' && /\b(pay|salary|benefits)\b/i.test(heading)),
    ) ?? 'unknown'
  );
}

function blocksOf(lines: readonly Line[], lists: Lists): Block[] {
  const units = unwrap(lines.flatMap((line, index) => (line.furniture ? [] : unitOf(sliceOfLine(line, index), line))));
  const blocks: Block[] = [{ kind: 'unknown', items: [] }];
  units.forEach(({ text: raw, line, bullet }, index) => {
    const text = raw.replace(NUMBERING, '').replaceAll('\t', ' ');
    const [current, next] = [blocks.at(-1) as Block, units[index + 1]];
    const [, label, rest] = /^([^:.,]{2,40}):\s*(\S.*)$/.exec(text) ?? [];
    const kind = kindOf(label ?? text, lists);
    const short = text.length < (/\p{Script=Han}/u.test(text) ? 14 : 60) && !/[.。;]$/.test(text.replace(/\.{3}$/, ''));
    const styled =
      line.heading ||
      (line.runs.length === 1 && line.runs[0]?.bold) ||
      (/^[^a-z]+$/.test(text) && text.length > 8 && !line.bullet);
    const standsAlone =
      (line.spaced || index === 0) &&
      !line.bullet &&
      (next?.line.spaced || next?.bullet) &&
      text.split(' ').length <= 8;
    const named =
      kind !== 'unknown' &&
      text.split(' ').length <= 6 &&
      !line.bullet &&
      (!ASKS.test(text) ||
        /^(\w+ )?(skills|experience|education|knowledge)(,? (and |& )?(skills|experience|education|qualifications|abilities|required))*$/i.test(
          text,
        )) &&
      (!bullet || next?.line.spaced || text.split(' ').length <= 2) &&
      !lists.postings.preferredCues.ends(text.replace(/^\S+$|^nice to have$/i, ''));
    const airy =
      current.items.length > 0 &&
      current.kind !== 'unknown' &&
      kind === 'unknown' &&
      !next?.bullet &&
      units[index + 2]?.line.spaced &&
      (next?.text.length ?? 0) < 100;
    if (text.endsWith(':') || (short && !label && (styled || named || (standsAlone && !ASKS.test(text) && !airy)))) {
      // A sub-heading such as "Technical:" goes on with the section that it stands in.
      const inherits = kind === 'unknown' && (text.endsWith(':') || (!current.items.length && index > 1));
      blocks.push({ kind: inherits ? current.kind : kind, items: [] });
    } else if (
      rest &&
      !bullet &&
      kind !== 'unknown' &&
      !/^(experience|education|skills)$/i.test(current.kind === 'preferred' ? (label as string) : '')
    ) {
      blocks.push({ kind, items: rest.split(/; /).map((item) => ({ text: item, listed: true })) });
      // A labelled line such as "Location: Leeds" says nothing about the lines after it.
      if (kind === 'other' || kind === 'duties') blocks.push({ kind: current.kind, items: [] });
    } else current.items.push({ text, listed: bullet || (text.length < 160 && text.split(SENTENCE_END).length === 1) });
  });
  return blocks;
}

/** "Degree required; master's preferred" is two statements. "Java, preferably on Spring" is one, and required. */
function judged(text: string, section: Kind, { postings }: Lists): Statement[] {
  const main = (clause: string) =>
    clause
      .replace(/\([^()]*\)/g, (note) => (postings.preferredCues.is(note.slice(1, -1)) ? note : ''))
      .replace(/(?<=.{12}),? (ideally|preferably)\b.*/i, '');
  const preferred = (clause: string) => postings.preferredCues.in(main(clause));
  const clauses = text.split(/;\s*|(?<=\brequired),\s+|,(?=[^,]*(?:优先|加分))/);
  const pieces =
    clauses.some(preferred) && !clauses.every(preferred) && section !== 'preferred' ? clauses.filter(Boolean) : [text];
  return pieces.map((piece) => ({
    text: piece.trim().replace(/;$/, ''),
    required: section !== 'preferred' && !preferred(piece),
  }));
}

/** The posting's requirements in its own words, without duties, benefits and boilerplate. */
export function statementsOf(lines: readonly Line[], lists: Lists): Statement[] {
  const { requiredCues, preferredCues, boilerplate } = lists.postings;
  const blocks = blocksOf(lines, lists);
  // Under a heading that is not known, a list is one of requirements if its items read like them.
  let listSeen = false;
  for (const block of blocks.filter(({ items }) => items.length)) {
    const asking = block.items.filter(({ text, listed }) => listed && ASKS.test(text)).length;
    if (block.kind === 'unknown' && block !== blocks[0] && asking >= Math.max(1, block.items.length / 3))
      block.kind = listSeen ? 'preferred' : 'required';
    listSeen ||= block.kind === 'required';
  }
  const statements = blocks.flatMap(({ kind, items }) =>
    items.flatMap(({ text, listed }) => {
      const sentences = listed && !preferredCues.in(text) ? [text] : text.split(SENTENCE_END);
      return sentences
        .filter((sentence) => {
          const cued = requiredCues.in(sentence) || preferredCues.in(sentence) || ASKS.test(sentence);
          if (/equal opportunity|regardless of|without regard/i.test(sentence)) return false;
          if (kind === 'required' || kind === 'preferred')
            return listed
              ? cued || !/^(we offer|salary|to apply|apply |send )/i.test(sentence)
              : cued || !boilerplate.in(sentence);
          return (
            !listSeen &&
            kind !== 'other' &&
            cued &&
            !boilerplate.in(sentence) &&
            !/^(you will|you'll) (?!need|have|bring|also need)/i.test(sentence)
          );
        })
        .flatMap((sentence) => judged(sentence, kind, lists));
    }),
  );
  return statements.filter(
    ({ text }, index) => /\p{L}/u.test(text) && statements.findIndex((other) => other.text === text) === index,
  );
}

export function titleOf(lines: readonly Line[], lists: Lists): string {
  const text =
    lines
      .find(({ furniture }) => !furniture)
      ?.text.replace(/^(job title|position|title|职位名称|岗位名称|招聘岗位|职位)\s?:\s*/i, '') ?? '';
  const heading =
    text.endsWith(':') || (lists.postings.headings.required.is(text) && kindOf(text, lists) === 'required');
  return text && !heading ? (text.split(/\t|[.。] /)[0]?.slice(0, 80) as string) : 'Job';
}
