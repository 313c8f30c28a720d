import type { Passage } from '../../../domain/resume.js';
import type { Part } from '../../../domain/rubric.js';
import { type Dossier, headOf, isRecent, type Judgement, jobOf, monthsIn, notShown, spell } from './dossier.js';
import type { Judge } from './judge-terms.js';
import { type Match, matchesOf } from './match.js';
import { type Phrase, phraseOf } from './phrase.js';
import { asExperience } from './sense.js';
import type { Vocabulary } from './vocabulary.js';

const MOST_QUOTES = 4;
const CLAIM =
  /\b(\d{1,2}|three|four|five|six|seven|eight|nine|ten|fifteen|twenty)\s?\+?\s?(plus )?(years?|yrs)\b|\d{1,2}年(以上)?.{0,8}经验/i;

/** The jobs that were this kind of work, each with the passage that says so where its title does not. */
function jobsOfKind(phrase: Phrase, found: readonly Match[], dossier: Dossier): Map<number, Passage | undefined> {
  const { passages, titles, index, work, vocabulary } = dossier;
  const { leastPassages, leastShare } = vocabulary.scoring.years;
  const matches = found.filter((match) => match.degree === 1 && asExperience(match, dossier).degree === 1);
  const terms = phrase.terms.filter(({ weight }) => weight >= 1 || phrase.terms.every((term) => term.weight < 1));
  const inTitle = terms.map(({ findTitle }) => new Set(findTitle(titles).map(({ text }) => text)));
  const mentions = terms.map(({ find }) => find(index).map(({ text }) => passages[text] as Passage));
  // Nobody has a tool in their title, and one mention says that the job used it.
  const tool = phrase.terms.every(({ concept }) => concept?.kind === 'tool');
  const jobs = new Map<number, Passage | undefined>();
  work.forEach(({ position = '' }, job) => {
    // A recruiter's title names the trade that they hire for.
    const recruits = vocabulary.cues.recruiterTitles.in(position);
    if (recruits && !terms.some(({ concept }) => concept?.titles.some(vocabulary.cues.recruiterTitles.is))) return;
    const own = (passage: Passage) => jobOf(passage) === job;
    const missing = mentions.filter((_, term) => !inTitle[term]?.has(job)).map((all) => all.find(own));
    const showing = [...new Set(matches.map(({ passage }) => passage).filter(own))];
    const described = passages.filter((passage) => own(passage) && !passage.head).length;
    const dense =
      showing.length >= Math.min(leastPassages, Math.max(2, described / 2)) && showing.length >= described * leastShare;
    if (missing.length < mentions.length && !missing.includes(undefined)) jobs.set(job, missing[0]);
    else if (dense || (tool && showing.length)) jobs.set(job, showing[0]);
  });
  return jobs;
}

/** Adds up the time in these jobs. Months in two jobs at once count once. `ofAKind` is false where any job counts. */
export function countYears(
  years: number,
  jobs: ReadonlyMap<number, Passage | undefined>,
  ofAKind: boolean,
  dossier: Dossier,
): Judgement {
  const { graceMonths, partialFrom } = dossier.vocabulary.scoring.years;
  const months = monthsIn(dossier, jobs.keys());
  const longest = [...jobs.keys()].sort((a, b) => monthsIn(dossier, [b]) - monthsIn(dossier, [a]));
  const evidence = [
    ...new Set(
      longest.slice(0, MOST_QUOTES).flatMap((job) => [headOf(dossier, 'work', job), jobs.get(job) ?? []].flat()),
    ),
  ].slice(0, MOST_QUOTES);
  const undated = longest.filter((job) => !dossier.periods[job]).length;
  const counted = `${spell(months)} in ${jobs.size - undated} ${jobs.size - undated === 1 ? 'job' : 'jobs'}${undated ? `, and ${undated} without usable dates` : ''}`;
  const note = `Counted ${counted}; ${years} ${years === 1 ? 'year is' : 'years are'} asked for.`;
  const share = (months + graceMonths) / (years * 12);
  if (months && evidence.length && share >= 1) {
    const recent = longest.some((job) => isRecent(dossier, job));
    return { degree: 1, strength: 0.3 + (recent ? 0.3 : 0) + 0.4 * Math.min(1, (share - 1) / 1.5), evidence, note };
  }
  if (!evidence.length || (share < partialFrom && !undated))
    return notShown(jobs.size ? note : 'No job of this kind is shown.');
  const doubt =
    undated && ofAKind ? 'A job of the kind asked for has no usable dates, so its years were not counted.' : undefined;
  return { degree: Math.min(0.95, Math.max(share, undated ? 0.5 : 0)), strength: 0, evidence, note, doubt };
}

export function yearsJudge({ years, anyOf }: Extract<Part, { type: 'years' }>, vocabulary: Vocabulary): Judge {
  const phrases = anyOf.map((text) =>
    phraseOf(text, { kinds: ['competence', 'tool'], keepManaging: true }, vocabulary),
  );
  return (dossier) => {
    const matches = phrases.map((phrase) => matchesOf(phrase, dossier));
    const jobs = new Map<number, Passage | undefined>(
      phrases.length
        ? phrases.flatMap((phrase, at) => [...jobsOfKind(phrase, matches[at] ?? [], dossier)])
        : dossier.work.map((_, job) => [job, undefined]),
    );
    const counted = countYears(years, jobs, phrases.length > 0, dossier);
    if (counted.degree) return counted;
    const claim = matches
      .flat()
      .find(({ degree, passage }) => degree === 1 && passage.section !== 'work' && CLAIM.test(passage.text));
    const note = 'The resume claims years of it, but its dated jobs do not show them.';
    return claim ? { degree: 0.5, strength: 0, evidence: [claim.passage], note } : counted;
  };
}
