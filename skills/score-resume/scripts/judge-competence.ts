import type { Passage } from '../../../domain/resume.js';
import { type Dossier, type Judgement, PARTIAL_FROM, strengthOf } from './dossier.js';
import { creditFound, type Estimate, estimate } from './fitted.js';
import type { Circumstances, Judge } from './judge.js';
import { bestOf, type TermsPart, termsSearch } from './judge-terms.js';
import type { Ask } from './meaning.js';
import { along, cosine, type Gist, most } from './nearness.js';
import type { Weighed } from './sense.js';
import type { Vocabulary } from './vocabulary.js';

/** The encoder reads this many of the passages that are nearest by their words. */
const MOST_ENCODED = 2;

/** How near each passage is to what is asked, by the measures that need no network, the nearest first. */
function measurePassages(
  anyOf: readonly string[],
  asks: readonly Ask[],
  weighed: readonly Weighed[],
  gists: readonly Gist[],
  { meaning, criterion }: Circumstances,
) {
  const [probes, statement] = [anyOf.map(meaning.probe), meaning.probe(criterion.text)];
  const [covers, whole] = [probes.map((probe) => probe.cover(gists)), statement.cover(gists)];
  const found = new Set(weighed.flatMap(({ hit, degree }) => (degree === 1 ? hit.text : [])));
  const measured = gists.map((gist, at) => {
    const own = most(covers.map((each) => each[at] ?? 0)) + most(probes.map((probe) => cosine(probe, gist)));
    const signals = {
      'usual words': most(asks.map(({ wording }) => along(wording.words, gist.vector))),
      'statement words': whole[at] ?? 0,
      'statement vector': cosine(statement, gist),
    };
    const near =
      (own + signals['statement words'] + signals['statement vector'] + Number(found.has(at))) / 4 +
      signals['usual words'];
    return { at, near: gist.keywords.length ? near : 0, signals };
  });
  return measured.filter(({ near }) => near > 0).sort((a, b) => b.near - a.near);
}

/** The passage that most likely shows it, if any is near at all. */
async function findLikeliest(
  anyOf: readonly string[],
  weighed: readonly Weighed[],
  gists: readonly Gist[],
  { passages }: Dossier,
  circumstances: Circumstances,
): Promise<{ passage?: Passage; estimate: Estimate }> {
  const { meaning, criterion } = circumstances;
  const [statement, ...asks] = await meaning.readAsks([criterion.text, ...anyOf]);
  const overall = {
    found: weighed.some(({ degree }) => degree === 1),
    'usual title': most((await meaning.compareTitles(asks)).usual),
    known: most(asks.map(({ wording }) => wording.known)),
    length: Math.log(1 + meaning.probe(criterion.text).keywords.length) / 2,
    'one of several': criterion.parts.length > 1,
  };
  const estimates = [];
  for (const { at, signals } of measurePassages(anyOf, asks, weighed, gists, circumstances).slice(0, MOST_ENCODED)) {
    const own = await meaning.readPassage(at);
    const passage = passages[at] as Passage;
    estimates.push({
      passage,
      estimate: estimate(meaning.models, 'competence', {
        ...overall,
        ...signals,
        'in a job': passage.section === 'work',
        sentence: most(asks.map(({ sentence }) => along(sentence, own))),
        'usual sentence': most(asks.map(({ wording }) => along(wording.sentence, own))),
        'statement sentence': along(statement?.sentence, own),
      }),
    });
  }
  const [best] = estimates.sort((a, b) => b.estimate.likelihood - a.estimate.likelihood);
  return best ?? { estimate: estimate(meaning.models, 'competence', overall) };
}

/** "Agile" in "Waterfall and Agile" is a name, which no other wording shows. */
const isName = (text: string, statement: string) =>
  /^(\p{Lu}[\p{L}\d]* ?){1,2}$/u.test(text) && / \p{Ll}/u.test(statement) && !statement.startsWith(text);

/** Joins what the word lists find with how near the passages are in meaning. */
export function competenceJudge(part: TermsPart, vocabulary: Vocabulary): Judge {
  const search = termsSearch(part, vocabulary);
  return async (dossier, circumstances): Promise<Judgement> => {
    const { meaning, criterion, threshold } = circumstances;
    const { weighed, asked, otherSenses } = search(dossier);
    const found = bestOf(weighed, asked, dossier);
    if (criterion.parts.length > 1 && part.anyOf.every((text) => isName(text, criterion.text))) return found;
    // A passage that denies it, or has only studied it, must not come back as one that is near in meaning.
    const doubted = weighed.filter(({ degree, why }) => why || !degree).map(({ passage }) => passage);
    const barred = new Set([...otherSenses, ...doubted]);
    const gists = meaning.passages.map((gist, at) =>
      barred.has(dossier.passages[at] as Passage) ? { keywords: [] } : gist,
    );
    const { passage, ...likeliest } = await findLikeliest(part.anyOf, weighed, gists, dossier, circumstances);
    const estimate = creditFound(likeliest.estimate, found.degree === 1);
    const { likelihood } = estimate;
    const doubtful = { degree: Math.min(0.95, likelihood / threshold), strength: 0, estimate };
    if (found.degree === 1)
      return likelihood >= threshold
        ? { ...found, estimate }
        : { ...found, ...doubtful, note: 'Its words are there, but little else supports it.' };
    if (passage && likelihood >= threshold) {
      const strength = strengthOf(passage, dossier) * likelihood;
      return { degree: 1, strength, evidence: [passage], note: 'Shown in other words.', estimate };
    }
    if (passage && !found.degree && likelihood >= threshold * PARTIAL_FROM)
      return { ...doubtful, evidence: [passage], note: 'This comes near it, but may not show it.' };
    return { ...found, estimate };
  };
}
