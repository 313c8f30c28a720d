import type { Part } from '../../../domain/rubric.js';
import { type Dossier, type Judgement, jobOf, monthsIn, notShown, strengthOf } from './dossier.js';
import { gapBetween, literally } from './finders.js';
import { type Match, matchesOf } from './match.js';
import { conceptTerm, type Phrase, phraseOf } from './phrase.js';
import type { Kind, Vocabulary } from './vocabulary.js';
import { describedIn, familyOf } from './widen.js';

export type Judge = (dossier: Dossier) => Judgement;
type TermsPart = Extract<Part, { type: 'credential' | 'tool' | 'language' | 'competence' }>;

const KINDS: Record<TermsPart['type'], Kind[]> = {
  credential: ['credential', 'tool', 'competence'],
  tool: ['tool', 'competence'],
  language: [],
  competence: ['competence', 'tool'],
};
const MOST_QUOTES = 2;
const DOUBTED = 0.4;

interface Weighed extends Match {
  why?: string;
}

/** The words on either side of a hit. */
function around({ hit }: Match, { index }: Dossier, before: number, after: number): string {
  const words = index.words[hit.text]?.slice(Math.max(0, hit.from - before), hit.to + after) ?? [];
  return words.map(({ raw }) => raw).join(' ');
}

function asExperience(match: Match, dossier: Dossier): Weighed {
  const { cues } = dossier.vocabulary;
  const { text, section } = match.passage;
  if (cues.denials.in(around(match, dossier, 8, 3))) return { ...match, degree: 0 };
  if (section !== 'work' && cues.wishes.in(around(match, dossier, 7, 0)))
    return { ...match, degree: DOUBTED / 2, why: 'It is named as a wish, not as experience.' };
  const studied =
    section === 'education' ||
    (section !== 'work' && cues.courses.starts(text.replace(/^(relevant|related|selected) /i, '')));
  return studied
    ? { ...match, degree: Math.min(match.degree, DOUBTED), why: 'It was studied, but no use of it is shown.' }
    : match;
}

function asLanguage(match: Match, dossier: Dossier): Weighed {
  const { section, text } = match.passage;
  if (/\b(basic|beginner|elementary|limited|a1|a2|some|learning)\b|入 ?门|基 ?础/i.test(around(match, dossier, 1, 2)))
    return { ...match, degree: DOUBTED, why: 'Only basic knowledge is stated.' };
  const spoken =
    /languages|skills|personal|certificates/.test(section) ||
    /fluen|native|speak|spoke|lingual|language|translat|interpret|proficien|流利|熟练|母语|级/i.test(text);
  return spoken ? match : { ...match, degree: 0 };
}

/** `named` says that the phrase is a credential's own name, and needs no word such as "certified" beside it. */
function credentialTest(vocabulary: Vocabulary): (match: Match, named: boolean, dossier: Dossier) => Weighed {
  const marks = literally(vocabulary.credentialWords, vocabulary);
  return (match, named, dossier) => {
    const { section, head } = match.passage;
    const marked = marks(dossier.index).some((mark) => gapBetween(mark, match.hit) <= 3);
    if (match.degree < 1 || !(named || marked || section === 'certificates')) return { ...match, degree: 0 };
    const near = around(match, dossier, 5, 3);
    if (
      vocabulary.cues.notHeld.in(near) &&
      !/\b(passed|licensed|obtained|earned|holds?)\b(?! \w+ (of|parts?|sections?))/i.test(
        near.replace(/\b(to be|will be) \w+/gi, ''),
      )
    )
      return { ...match, degree: DOUBTED, why: 'It is named, but does not seem to be held yet.' };
    if (vocabulary.cues.lapsed.in(near)) return { ...match, degree: DOUBTED, why: 'It is stated to have lapsed.' };
    // "Worked with registered nurses" holds the mark inside the name, and tells of other people.
    const claimed =
      match.passage.text.length < 60 ||
      marks(dossier.index).some((mark) => gapBetween(mark, match.hit) >= 0 && gapBetween(mark, match.hit) <= 3);
    return section === 'work' && !head && !claimed
      ? { ...match, degree: DOUBTED, why: 'It is mentioned in a job, but not stated as held.' }
      : match;
  };
}

/** The best evidence decides. Saying the same thing again adds nothing. */
export function bestOf(weighed: readonly Weighed[], asked: string, dossier: Dossier, anywhere = false): Judgement {
  const { strength, practiceYears } = dossier.vocabulary.scoring;
  const wordy = ({ passage }: Weighed) =>
    passage.head ? 0 : Math.min(passage.text.length, 80) - Math.max(0, passage.text.length - 200) / 4;
  const ranked = weighed
    .filter(({ degree }) => degree > 0)
    .sort(
      (a, b) =>
        b.degree - a.degree || strengthOf(b.passage, dossier) - strengthOf(a.passage, dossier) || wordy(b) - wordy(a),
    );
  const [best] = ranked;
  if (!best) return notShown(`Nothing shows ${asked}.`);
  const equals = ranked.filter(({ degree }) => degree === best.degree).map(({ passage }) => passage);
  const evidence = [
    ...new Map(equals.toReversed().map((passage) => [passage.text.toLowerCase(), passage])).values(),
  ].sort((a, b) => equals.indexOf(a) - equals.indexOf(b));
  const months = monthsIn(
    dossier,
    evidence.flatMap((passage) => jobOf(passage) ?? []),
  );
  const where =
    best.passage.section === 'work'
      ? 'Shown in a job.'
      : best.passage.section === 'projects'
        ? 'Shown in a project.'
        : 'Stated, but not shown in a job.';
  return {
    degree: best.degree,
    strength: anywhere
      ? 1
      : Math.min(
          1,
          strengthOf(best.passage, dossier) + strength.longPractice * Math.min(1, months / 12 / practiceYears),
        ),
    evidence: evidence.slice(0, MOST_QUOTES),
    note: best.why ?? (best.degree < 1 ? `Only part of ${asked} is shown.` : anywhere ? 'Stated.' : where),
  };
}

export function termsJudge({ type, anyOf, orSimilar }: TermsPart, vocabulary: Vocabulary): Judge {
  const isMark = (text: string) => vocabulary.is('credentialWords', vocabulary.split(text));
  const subjectOf = (text: string) =>
    text
      .split(/(?<=\p{Script=Han})(?=证书?$|资格证?书?$|认证$)| /u)
      .filter((word) => !isMark(word))
      .join(' ');
  const texts =
    type === 'credential' ? [...new Set(anyOf.flatMap((text) => [text, subjectOf(text)]))].filter(Boolean) : anyOf;
  const family =
    orSimilar && type !== 'language' ? familyOf(texts, type === 'credential' ? type : 'tool', vocabulary) : [];
  const phrases = [
    ...texts.map((text) => phraseOf(text, { kinds: KINDS[type] }, vocabulary)),
    ...[...family, ...(type === 'competence' ? texts.flatMap((text) => describedIn(text, vocabulary)) : [])].map(
      (concept): Phrase => ({ terms: [conceptTerm(concept, vocabulary)] }),
    ),
  ];
  const isNamed = ({ terms }: Phrase, text: string) =>
    terms.some(({ concept }) => concept?.kind === 'credential') || /^[A-Z][A-Z\d+&-]+$/.test(text);
  const asCredential = credentialTest(vocabulary);
  const asked = anyOf.map((text) => `"${text}"`).join(' or ');
  return (dossier) => {
    const weighed = phrases.flatMap((phrase, position) =>
      matchesOf(phrase, dossier).map((match) => {
        if (type === 'credential') return asCredential(match, isNamed(phrase, texts[position] ?? ''), dossier);
        return type === 'language' ? asLanguage(match, dossier) : asExperience(match, dossier);
      }),
    );
    // A resume that is written in a language shows that language.
    const own = { en: /^(english|英语|英文)$/i, zh: /^(chinese|mandarin|中文|汉语|普通话)$/i }[dossier.language];
    const sample =
      type === 'language' && anyOf.some((text) => own?.test(text))
        ? dossier.passages.find(({ text, head }) => !head && text.length > 30)
        : undefined;
    if (sample && !weighed.some(({ degree }) => degree > 0))
      return { degree: 1, strength: 0.3, evidence: [sample], note: 'The resume is written in it.' };
    return bestOf(weighed, asked, dossier, type === 'credential' || type === 'language');
  };
}
