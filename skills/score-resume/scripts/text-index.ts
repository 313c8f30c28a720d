import type { Vocabulary } from './vocabulary.js';
import type { Word } from './words.js';

/** Where something was found: in which text, from which word up to which. */
export interface Hit {
  text: number;
  from: number;
  to: number;
}

/** A term as it is searched for. */
export interface Spelling {
  stems: string[];
  /** The stem of its words run together, as in "ServSafe". */
  fused: string;
  /** The stems that it could start with if it were written in two words. */
  heads: string[];
  /** What the text must look like, for a term that in small letters is an ordinary word. */
  shape?: RegExp;
}

/** Shorter terms would be found by chance in two words run together. */
const SHORTEST_FUSED = 6;

/** A name has no forms: Planful is not "planning". Nor has a word that is asked for `exactly`, but for its plural. */
export function spellingOf(term: string, { split, ordinaryWords }: Vocabulary, exactly = false): Spelling {
  const words = split(term);
  const fused = split(words.map(({ raw }) => raw).join(''));
  const [only] = words.length === 1 ? words : [];
  const named =
    only && /^[A-Z]/.test(only.raw) && (ordinaryWords.has(only.raw.toLowerCase()) || /^[A-Z]{1,2}$/.test(only.raw));
  const capitalised = named
    ? new RegExp(`^(${only.raw}|${only.raw.toUpperCase()}|${[...only.raw].join('\\.')}\\.?)s?$`)
    : undefined;
  const fixed =
    only && exactly && /^[A-Za-z]{4,}$/.test(only.raw) ? new RegExp(`^${only.raw}(s|['’]s)?$`, 'i') : undefined;
  const shape = capitalised ?? fixed;
  const long = only && !capitalised && only.raw.length >= SHORTEST_FUSED ? only.raw : '';
  const heads = Array.from(long.slice(4), (_, cut) => split(long.slice(0, cut + 3))[0]?.stem ?? '');
  return {
    stems: words.map(({ stem }) => stem),
    fused: fused.length === 1 ? (fused[0] as Word).stem : '',
    heads: [...new Set(heads)],
    shape,
  };
}

export interface TextIndex {
  words: Word[][];
  find(spelling: Spelling): Hit[];
}

/** Finds whole terms in a list of texts, whatever their word forms and however they are spaced. */
export function indexTexts(texts: readonly string[], { split }: Vocabulary): TextIndex {
  const words = texts.map(split);
  const places = new Map<string, Hit[]>();
  words.forEach((list, text) => {
    list.forEach(({ stem }, from) => {
      const hits = places.get(stem);
      if (hits) hits.push({ text, from, to: from + 1 });
      else places.set(stem, [{ text, from, to: from + 1 }]);
    });
  });
  const at = (text: number, position: number) => words[text]?.[position];

  /** "People Soft" for "PeopleSoft". */
  function spaced({ fused, heads }: Spelling): Hit[] {
    return heads
      .flatMap((head) => places.get(head) ?? [])
      .flatMap(({ text, from }) => {
        const [first, second] = [at(text, from), at(text, from + 1)];
        return first && second && /^[A-Z]/.test(second.raw) && split(first.raw + second.raw)[0]?.stem === fused
          ? { text, from, to: from + 2 }
          : [];
      });
  }

  const known = new Map<Spelling, Hit[]>();
  function search(spelling: Spelling): Hit[] {
    const { stems, fused, shape } = spelling;
    const starts = places.get(stems[0] ?? '') ?? [];
    const exact = starts.filter(
      ({ text, from }) =>
        stems.every((stem, step) => at(text, from + step)?.stem === stem) &&
        (!shape || shape.test(at(text, from)?.raw ?? '')),
    );
    const hits = exact.map((hit) => ({ ...hit, to: hit.from + stems.length }));
    return [...hits, ...(stems.length > 1 ? (places.get(fused) ?? []) : spaced(spelling))];
  }

  return {
    words,
    find(spelling) {
      const hits = known.get(spelling) ?? search(spelling);
      known.set(spelling, hits);
      return hits;
    },
  };
}
