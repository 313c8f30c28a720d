import type { Line } from '../../../domain/reading.js';
import type { Statement } from '../../../domain/rubric.js';
import { chunksOf } from '../../score-resume/scripts/chunks.js';
import type { Lists } from './lists.js';
import { type Block, blocksOf, type Kind, SENTENCE_END } from './outline.js';

/** "Degree required; master's preferred" is two statements. "Java, preferably on Spring" is one, and required. */
function judged(text: string, section: Kind, { postings: { preferredCues } }: Lists): Statement[] {
  const main = (clause: string) =>
    clause
      .replace(/\([^()]*\)/g, (note) => (preferredCues.is(note.slice(1, -1)) ? note : ''))
      .replace(/(?<=.{12}),? (ideally|preferably)\b.*/i, '');
  const preferred = (clause: string) => preferredCues.in(main(clause));
  const clauses = text.split(/;\s*(?![^()]*\))|(?<=\brequired),\s+|,(?=[^,]*(?:优先|加分))/);
  const pieces =
    clauses.some(preferred) && !clauses.every(preferred) && section !== 'preferred' ? clauses.filter(Boolean) : [text];
  return pieces.map((piece) => ({
    text: piece.trim().replace(/;$/, ''),
    required: section !== 'preferred' && !preferred(piece),
  }));
}

/** Under a heading that is not known, the items say what they are. Of two such lists, the later is the nice-to-haves. */
function withKinds(blocks: readonly Block[], { postings, vocabulary }: Lists): Block[] {
  let seen: Kind | undefined;
  return blocks
    .filter(({ items }) => items.length)
    .map((block) => {
      const share = (holds: (text: string) => boolean) =>
        block.items.filter(({ text, listed }) => listed && holds(text)).length / block.items.length;
      const names = (text: string) =>
        chunksOf(vocabulary.split(text), ['tool', 'credential', 'competence'], vocabulary).some(
          ({ concept }) => concept,
        );
      const asking = share(postings.asks.in) >= 0.3 || (seen === 'required' && share(names) >= 0.5);
      const guess =
        share(postings.boilerplate.in) >= 0.4
          ? 'other'
          : asking && block !== blocks[0]
            ? seen
              ? 'preferred'
              : 'required'
            : 'unknown';
      const kind = block.kind === 'unknown' ? guess : block.kind;
      seen = kind === 'required' || kind === 'preferred' ? kind : seen && 'other';
      return { ...block, kind };
    });
}

/** The posting's requirements in its own words, without duties, benefits and boilerplate. */
export function statementsOf(lines: readonly Line[], lists: Lists): Statement[] {
  const { requiredCues, preferredCues, asks, boilerplate, legal } = lists.postings;
  const blocks = withKinds(blocksOf(lines, lists), lists);
  const hasList = blocks.some(({ kind }) => kind === 'required');

  function isRequirement(sentence: string, kind: Kind, listed: boolean): boolean {
    const cued = requiredCues.in(sentence) || preferredCues.in(sentence) || asks.in(sentence);
    if (legal.in(sentence) || sentence.endsWith('?') || (boilerplate.in(sentence) && !asks.in(sentence))) return false;
    if (kind === 'required' || kind === 'preferred')
      return listed || cued || !/^(we|our|this|it|the (role|job|team))\b/i.test(sentence);
    const duty = /^(you will|you'll|you would) (?!need|have|bring|also need|be (able|expected to have))/i.test(
      sentence,
    );
    return (
      !hasList &&
      kind !== 'other' &&
      !duty &&
      (requiredCues.in(sentence) || preferredCues.in(sentence) || asks.starts(sentence))
    );
  }

  const statements = blocks.flatMap(({ kind, items }) =>
    items.flatMap(({ text, listed }) => {
      const sentences = listed && !preferredCues.in(text) ? [text] : text.split(SENTENCE_END);
      return sentences
        .filter((sentence) => isRequirement(sentence, kind, listed))
        .flatMap((sentence) => judged(sentence, kind, lists));
    }),
  );
  return statements.filter(
    ({ text }, index) => /\p{L}/u.test(text) && statements.findIndex((other) => other.text === text) === index,
  );
}
