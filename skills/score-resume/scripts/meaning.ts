import { dot, type Encoder, type KeptVectors } from '../../../domain/encoder.js';
import { type Dossier, jobOf } from './dossier.js';
import type { Fitted } from './fitted.js';
import { type Comparer, type Gist, openComparer } from './nearness.js';
import { canShow } from './sense.js';
import { centred, openSentences, type Sentences } from './sentences.js';
import type { Vocabulary } from './vocabulary.js';

/** One resume, ready to be judged by what it means. Without an encoder, only its words are compared. */
export interface Meaning extends Comparer {
  models: Fitted['byWords'];
  sentences?: Sentences;
  /** One for each of the dossier's passages. It is empty for one that denies, wishes or only names a school. */
  passages: Gist[];
  /** `lines` are the indexes of the passages that describe it. */
  jobs: { title: Gist; whole: Gist; lines: number[] }[];
  /** How near each job's title is to the nearest of these texts. */
  compareTitles(texts: readonly string[]): Promise<number[]>;
}

/** Jobs beyond these are compared by their words alone. */
const MOST_TITLES = 12;

const comparers = new WeakMap<Vocabulary, Map<Encoder | undefined, Comparer>>();

export function openMeaning(dossier: Dossier, fitted: Fitted, encoder?: Encoder, kept?: KeptVectors): Meaning {
  const { vocabulary, passages, index, titles, work } = dossier;
  const known = comparers.get(vocabulary) ?? new Map<Encoder | undefined, Comparer>();
  const comparer = known.get(encoder) ?? openComparer(vocabulary, encoder, fitted.centres.passage);
  comparers.set(vocabulary, known.set(encoder, comparer));

  const sentences = encoder && openSentences(encoder, kept);
  const gists = passages.map((passage, at) =>
    comparer.gist(canShow(passage, vocabulary) ? (index.words[at] ?? []) : []),
  );
  const jobs = work.map((_, job) => {
    const lines = passages.flatMap((passage, at) => (jobOf(passage) === job && !passage.head ? at : []));
    const title = comparer.gist(titles.words[job] ?? []);
    return { title, lines, whole: comparer.join([title, ...lines.map((at) => gists[at] as Gist)]) };
  });
  let titleVectors: Promise<(Float32Array | undefined)[]> | undefined;

  async function compareTitles(texts: readonly string[]): Promise<number[]> {
    if (!sentences) return work.map(() => 0);
    const centre = (vector: Float32Array) => centred(vector, fitted.centres.title);
    titleVectors ??= Promise.all(
      work.map(({ position }, job) =>
        position && job < MOST_TITLES ? sentences.own(position).then(centre) : undefined,
      ),
    );
    const asked = await Promise.all(texts.map((text) => sentences.asked(text).then(centre)));
    return (await titleVectors).map((title) => Math.max(0, ...asked.map((each) => (title ? dot(title, each) : 0))));
  }

  return {
    ...comparer,
    models: encoder ? fitted.byMeaning : fitted.byWords,
    sentences,
    passages: gists,
    jobs,
    compareTitles,
  };
}
