import { dot } from '../../../domain/encoder.js';
import type { Passage } from '../../../domain/resume.js';
import { type Dossier, type Judgement, PARTIAL_FROM, strengthOf } from './dossier.js';
import { estimate } from './fitted.js';
import type { Circumstances, Judge } from './judge.js';
import { bestOf, type TermsPart, termsSearch } from './judge-terms.js';
import { cosine } from './nearness.js';
import type { Vocabulary } from './vocabulary.js';

/** The encoder reads this many of the passages that are nearest by their words. */
const MOST_ENCODED = 2;
/** A passage that is less near than this is not worth the encoder's time. */
const WORTH_ENCODING = 0;

const most = (values: readonly number[]) => values.reduce((best, value) => Math.max(best, value), 0);

/** The passages nearest to what is asked, the nearest first, and how near they are by each measure. */
async function findNearest(
  anyOf: readonly string[],
  barred: Set<Passage>,
  dossier: Dossier,
  { meaning, criterion }: Circumstances,
) {
  const gists = meaning.passages.map((gist, at) =>
    barred.has(dossier.passages[at] as Passage) ? { keywords: [] } : gist,
  );
  const [probes, statement] = [anyOf.map(meaning.probe), meaning.probe(criterion.text)];
  const [covers, whole] = [probes.map((probe) => probe.cover(gists)), statement.cover(gists)];
  const measured = gists.map((gist, at) => {
    const words = most(covers.map(({ each }) => each[at] ?? 0));
    const vector = most(probes.map((probe) => cosine(probe, gist)));
    const [allWords, allVector] = [whole.each[at] ?? 0, cosine(statement, gist)];
    return {
      at,
      words,
      vector,
      allWords,
      allVector,
      near: (words + allWords) / 4 + (vector + allVector) / 2,
      sentence: 0,
      allSentence: 0,
    };
  });
  const nearest = measured.filter(({ near }) => near > 0).sort((a, b) => b.near - a.near);
  const { sentences } = meaning;
  for (const each of nearest.slice(0, MOST_ENCODED)) {
    if (!sentences || each.near < WORTH_ENCODING) break;
    const own = await sentences.own(dossier.texts[each.at] as string);
    const asked = await Promise.all([criterion.text, ...anyOf].map(sentences.asked));
    const [allSentence = 0, ...others] = asked.map((vector) => dot(vector, own));
    Object.assign(each, { allSentence, sentence: most(others) });
  }
  const best = (key: keyof (typeof nearest)[number]) => most(nearest.map((each) => each[key]));
  const signals = {
    words: best('words'),
    vector: best('vector'),
    sentence: best('sentence'),
    'statement words': best('allWords'),
    'statement vector': best('allVector'),
    'statement sentence': best('allSentence'),
    'words anywhere': most(covers.map(({ together }) => together)),
    'statement words anywhere': whole.together,
    'next nearest': nearest.slice(1, 4).reduce((sum, { near }) => sum + near / 3, 0),
    title: most(await meaning.compareTitles([criterion.text])),
    length: Math.log(1 + statement.keywords.length) / 2,
  };
  const ranked = nearest
    .slice(0, 3)
    .sort((a, b) => b.near + b.sentence + b.allSentence - (a.near + a.sentence + a.allSentence));
  return { signals, passage: dossier.passages[ranked[0]?.at ?? -1] };
}

/** "Agile" in "Waterfall and Agile" is a name, which no other wording shows. */
const isName = (text: string, statement: string) =>
  /^(\p{Lu}[\p{L}\d]* ?){1,2}$/u.test(text) && / \p{Ll}/u.test(statement);

/** Joins what the word lists find with how near the passages are in meaning. */
export function competenceJudge(part: TermsPart, vocabulary: Vocabulary): Judge {
  const search = termsSearch(part, vocabulary);
  return async (dossier, circumstances): Promise<Judgement> => {
    const { meaning, criterion, threshold } = circumstances;
    const { weighed, asked, otherSenses } = search(dossier);
    const found = bestOf(weighed, asked, dossier);
    // A passage that denies it, or has only studied it, must not come back as one that is near in meaning.
    const barred = new Set([
      ...otherSenses,
      ...weighed.filter(({ degree, why }) => why || !degree).map(({ passage }) => passage),
    ]);
    const named = criterion.parts.length > 1 && part.anyOf.every((text) => isName(text, criterion.text));
    if (named) return found;

    const { signals, passage } = await findNearest(part.anyOf, barred, dossier, circumstances);
    const shown = new Set(weighed.filter(({ degree }) => degree === 1).map((match) => match.passage));
    const estimated = estimate(meaning.models, 'competence', {
      ...signals,
      found: found.degree === 1,
      'found in a job': [...shown].some(({ section }) => section === 'work'),
      'found again': shown.size > 1,
      'found in part': found.degree > 0 && found.degree < 1,
      'one of several': criterion.parts.length > 1,
    });
    const { likelihood } = estimated;
    const doubtful = { degree: Math.min(0.95, likelihood / threshold), strength: 0, estimate: estimated };
    if (found.degree === 1)
      return likelihood >= threshold
        ? { ...found, estimate: estimated }
        : { ...found, ...doubtful, note: 'Its words are there, but little else supports it.' };
    if (passage && likelihood >= threshold) {
      const strength = strengthOf(passage, dossier) * likelihood;
      return { degree: 1, strength, evidence: [passage], note: 'Shown in other words.', estimate: estimated };
    }
    if (passage && !found.degree && likelihood >= threshold * PARTIAL_FROM)
      return { ...doubtful, evidence: [passage], note: 'This comes near it, but may not show it.' };
    return { ...found, estimate: estimated };
  };
}
