import type { Line } from '../../../domain/reading.js';
import type { Statement } from '../../../domain/rubric.js';
import type { Lists } from './lists.js';
import { type Block, blocksOf, type Kind, SENTENCE_END } from './outline.js';
import { conceptsIn } from './parts/terms.js';

const namesSomething = (text: string, lists: Lists) =>
  conceptsIn(text, ['tool', 'credential', 'competence'], lists).length > 0;

/** "Degree required; master's preferred" is two statements. "Java, preferably on Spring" is one, and required. */
function judged(text: string, section: Kind, { postings: { preferredCues } }: Lists): Statement[] {
  const main = (clause: string) =>
    clause
      .replace(/\([^()]*\)/g, (note) => (preferredCues.is(note.slice(1, -1)) ? note : ''))
      .replace(/(?<=.{12}),? (ideally|preferably)\b.*/i, '');
  const preferred = (clause: string) => preferredCues.in(main(clause)) || /\((D|not required.*)\)$/.test(clause);
  const clauses = text.split(/;\s*(?![^()]*\))|(?<=\brequired),\s+|,(?=[^,]*(?:优先|加分))/);
  const pieces =
    clauses.some(preferred) && !clauses.every(preferred) && section !== 'preferred' ? clauses.filter(Boolean) : [text];
  return pieces.map((piece) => ({
    text: piece.trim().replace(/;$/, ''),
    required: section !== 'preferred' && !preferred(piece),
  }));
}

/** Under a heading that is not known, the items say what they are. Of two such lists, the later is the nice-to-haves. */
function withKinds(blocks: readonly Block[], lists: Lists): Block[] {
  const { postings } = lists;
  let seen: Kind | undefined;
  return blocks
    .filter(({ items }) => items.length)
    .map((block) => {
      const share = (holds: (text: string) => boolean) =>
        block.items.filter(({ text, listed }) => listed && holds(text)).length / block.items.length;
      const asking =
        share(postings.asks.in) >= 0.3 ||
        (seen === 'required' &&
          (share((text) => namesSomething(text, lists)) >= 0.5 ||
            (share(() => true) === 1 &&
              block.items.length <= 4 &&
              block !== blocks.at(-1) &&
              !share(postings.boilerplate.in))));
      const guess =
        share(postings.boilerplate.in) >= 0.4
          ? 'other'
          : asking && block !== blocks[0] && !block.items.some(({ text }) => /^(we|our)\b|^我们是/i.test(text))
            ? seen
              ? 'preferred'
              : 'required'
            : 'unknown';
      const kind = block.kind === 'unknown' ? guess : block.kind;
      seen = kind === 'required' || kind === 'preferred' ? kind : seen && 'other';
      return { ...block, kind };
    });
}

const MONEY = /[$£€¥]\s?\d|\d\s?元/;

function isOffer(sentence: string, { postings: { legal, boilerplate, asks } }: Lists): boolean {
  const asking =
    asks.in(sentence) && !boilerplate.starts(sentence) && !(MONEY.test(sentence) && boilerplate.in(sentence));
  return (
    legal.in(sentence) ||
    sentence.endsWith('?') ||
    (!asking &&
      (boilerplate.in(sentence) ||
        (MONEY.test(sentence) && !/budget|quota|portfolio|project|revenue|sales|P&L|deal/i.test(sentence))))
  );
}

/** The posting's requirements in its own words, without duties, benefits and boilerplate. */
export function statementsOf(lines: readonly Line[], lists: Lists): Statement[] {
  const { requiredCues, preferredCues, asks, waived, notJudgeable } = lists.postings;
  const blocks = withKinds(blocksOf(lines, lists), lists);
  const hasList = blocks.some(({ kind }) => kind === 'required');
  const soft = (sentence: string) => Object.values(notJudgeable).some((words) => words.in(sentence));
  const cued = (sentence: string) =>
    (requiredCues.in(sentence) || preferredCues.in(sentence)) &&
    (asks.in(sentence) ||
      /\b(you|someone|must|candidates?|applicants?)\b|须|你/i.test(sentence) ||
      namesSomething(sentence, lists));

  function isRequirement(sentence: string, paragraph: readonly string[], kind: Kind, listed: boolean): boolean {
    const welcome =
      /\b(but|though|although|while|helpful|plus|preferred|nice)\b|不过|但|优先/i.test(sentence) ||
      kind === 'preferred';
    const lifted =
      (waived.in(sentence) && !/[,;]/.test(sentence)) || /^no\b[^,;]* (required|needed|necessary)\.?$/i.test(sentence);
    if (isOffer(sentence, lists) || (lifted && !welcome)) return false;
    if (kind === 'required' || kind === 'preferred')
      return (
        listed || cued(sentence) || asks.in(sentence) || !/^(we|our|this|it|the (role|job|team))\b/i.test(sentence)
      );
    const duty =
      /^(in return|you will|you'll|you would) (?!need|have|bring|also need|be (able|expected to have))/i.test(sentence);
    if (kind === 'other' || duty) return false;
    if (hasList)
      return (
        /\bmust\b|必须/i.test(sentence) &&
        (asks.in(sentence) || soft(sentence) || /\bmust (have|hold)\b/i.test(sentence))
      );
    // In running text, a sentence among requirements needs no cue of its own.
    const among =
      paragraph.filter(cued).length > 1 &&
      !/^(we|our)\b/i.test(sentence) &&
      (asks.in(sentence) || namesSomething(sentence, lists));
    return (
      (cued(sentence) &&
        !/^(we|our) (?!need|want|require|expect|ask|prefer|would|also|are (also )?looking|'d|'re)/i.test(sentence)) ||
      asks.starts(sentence) ||
      among
    );
  }

  const statements = blocks.flatMap(({ kind, items }) =>
    items.flatMap(({ text, listed }) => {
      const sentences = listed && !preferredCues.in(text) ? [text] : text.split(SENTENCE_END);
      return sentences
        .filter((sentence) => isRequirement(sentence, sentences, kind, listed))
        .flatMap((sentence) => judged(sentence, kind, lists));
    }),
  );
  return statements.filter(
    ({ text }, index) => /\p{L}/u.test(text) && statements.findIndex((other) => other.text === text) === index,
  );
}
