import { DEGREE_LEVELS } from '../../../domain/resume.js';
import type { Part } from '../../../domain/rubric.js';
import { degreesIn } from '../../parse-resume/scripts/degrees.js';
import { knownLanguages } from '../../parse-resume/scripts/lists.js';
import { chunksOf, writtenAs } from '../../score-resume/scripts/chunks.js';
import type { Kind } from '../../score-resume/scripts/vocabulary.js';
import { activitiesOf, tellingWords } from './activities.js';
import { bare, type Clause, clauseOf, demandOf, groupsOf, type Item, itemsOf } from './clauses.js';
import type { Lists } from './lists.js';

const CHINESE_NUMBERS = '一二三四五六七八九十';
const unique = (texts: readonly string[]) => [...new Set(texts.filter(Boolean))];
const textsOf = (items: readonly Item[]) => items.map(({ text }) => text);

function yearsIn(
  text: string,
  { wording: { numbers } }: Lists,
): { years: number; from: number; to: number } | undefined {
  const number = `(?:\\d{1,2}(?:\\.5)?|\\b(?:${numbers.join('|')}|an?)\\b|[${CHINESE_NUMBERS}两])`;
  const found = new RegExp(
    `(?<![\\d.])(${number})(?: \\(\\d+\\+?\\))?(?: ?(?:-|–|to|至|到|~) ?${number})? ?(?:\\+|or more|plus)?[ -]?(?:(years?|yrs?)\\b['’]?|(months)\\b|年(?:及?以上)?)(?: or more| minimum|\\+)?(?![ -](degree|college|university|program))`,
    'i',
  ).exec(text);
  if (!found) return undefined;
  const written = (found[1] as string).toLowerCase();
  const count =
    Number(written) || numbers.indexOf(written) + 1 || CHINESE_NUMBERS.indexOf(written.replace('两', '二')) + 1 || 1;
  return {
    years: found[3] ? Math.round((count / 12) * 100) / 100 : count,
    from: found.index,
    to: found.index + found[0].length,
  };
}

function yearsPart(text: string, lists: Lists): Part | undefined {
  const found = yearsIn(text, lists);
  if (!found) return undefined;
  // "Retail experience in a management role" names the kind of work on both sides of "experience".
  const kinds = [text.slice(found.to), text.slice(0, found.from)].map((side) =>
    clauseOf(
      side
        .replace(/(?<=\w{3}) (work )?experience,? (as|in|with|at) (an? )?/, (all) =>
          isFiller(side.split(all)[0] ?? '', lists) ? ' ' : ' in ',
        )
        .replace(/\bexperience\b/, ''),
      lists,
    ),
  );
  const { main = '', examples = '' } = kinds.find((clause) => !isFiller(clause.main, lists)) ?? {};
  const anyOf = [
    main.replace(/,( \w+ or \w+| any \w+| \w+ or not)$/, (tail, _, at) =>
      main.slice(0, at).includes(' ') ? '' : tail,
    ),
    examples,
  ].flatMap((list) => (list ? textsOf(activitiesOf(list.replace(/ +/g, ' '), lists)) : []));
  return { type: 'years', years: found.years, anyOf: unique(anyOf.filter((kind) => !isFiller(kind, lists))) };
}

function isFiller(text: string, { vocabulary }: Lists): boolean {
  return chunksOf(vocabulary.split(text), [], vocabulary).every(({ words }) => vocabulary.is('filler', words));
}

function degreePart(text: string, lists: Lists): Part | undefined {
  const { schooling, wording } = lists;
  const stated = degreesIn(text, schooling).filter(({ level, ambiguous, from, to }) =>
    level === 'vocational'
      ? /diploma|中专/i.test(text.slice(from, to))
      : !ambiguous || /degree|\bin\b/i.test(text.slice(to)) || /^[A-Z]{2}/.test(text.slice(from)),
  );
  const general = /(?<!\d[ -])\b(?:(?:college|university|undergraduate) )?degree\b(?! of)/i.exec(text);
  const mentions = stated.length
    ? stated
    : general
      ? [{ from: general.index, to: general.index + general[0].length, level: 'bachelor' as const }]
      : [];
  const last = mentions.at(-1);
  if (!last) return undefined;
  const level = DEGREE_LEVELS.find((each) => mentions.some((mention) => mention.level === each)) ?? last.level;
  const listed =
    /\b(?:in|majoring in|with a major in) (?!lieu)(.*)/i.exec(text.slice(mentions[0]?.to))?.[1] ??
    /([\p{Script=Han}、/]+?)(?:等|类)?(?:相关)?专业/u.exec(text.replace(/.{2}(及|或)?以上(学历)?|学历/g, ','))?.[1];
  const leading = general && !stated.length ? bare(text.slice(0, general.index), lists) : '';
  const own = mentions
    .map(({ from, to }) => text.slice(from, to))
    .filter((name) => /^(MBA|JD|J\.D|MSW|BSN|MSN|MPH|MFA|BFA|LL)/.test(name));
  const { main, examples } = clauseOf(
    (listed ?? leading).replace(/,? (from|with|and at least|plus|or equivalent)\b.*/i, ''),
    lists,
  );
  const fields = textsOf(itemsOf([main, examples].filter(Boolean).join(', '), lists)).map((field) =>
    bare(field, lists).replace(/ (field|discipline|subject|area)s?( of study)?$/i, ''),
  );
  const anyOf = unique([
    ...fields.filter(
      (field) =>
        !isFiller(field, lists) && !/^(discipline|subject|不限)$/.test(field) && !degreesIn(field, schooling).length,
    ),
    ...(listed ? [] : own),
  ]);
  return {
    type: 'degree',
    level,
    anyOf: level === 'secondary' ? [] : anyOf,
    orSimilar: anyOf.length > 0 && (wording.similar.in(text) || Boolean(examples)),
    orExperience: wording.equivalentExperience.in(text),
  };
}

function conceptsIn(text: string, kinds: Kind[], { vocabulary }: Lists) {
  return chunksOf(vocabulary.split(text), kinds, vocabulary).filter(({ concept }) => concept);
}

const CREDENTIAL_WORD =
  /\b(certifi(ed|cations?|cates?)|licen[cs](es?|ed|ure)|credentials?|accreditation|endorsement|clearance|designation)\b|证书|资格证|认证|执照|持证|职称/i;

function credentialParts(text: string, { main, examples, orSimilar }: Clause, lists: Lists): Part[] | undefined {
  const known = conceptsIn(main, ['credential'], lists).some(({ words }) =>
    /[A-Z]|\p{Script=Han}/u.test(words[0]?.raw ?? ''),
  );
  const asks =
    CREDENTIAL_WORD.test(main) ||
    (known && !/\b(experience|knowledge|familiar\w*|understanding)\b|经验|熟悉/i.test(text)) ||
    (CREDENTIAL_WORD.test(text) && !main);
  if (
    !asks ||
    /^\p{L}+ing /u.test(
      main.replace(/^(teaching|nursing|training|driving|engineering|accounting|coaching|welding|coding) /i, ''),
    )
  )
    return undefined;
  const named = (item: Item) => ({
    ...item,
    text: bare(
      item.text
        .replace(/\b(state|nationally|recognized|recognised|accredited|unrestricted)\b[- ]?/gi, '')
        .replace(/ (from|by|issued|in good|within|to practi[cs]e)\b.*/, ''),
      lists,
    ),
  });
  const specific = ({ text: name }: Item) => !isFiller(name.replace(new RegExp(CREDENTIAL_WORD, 'gi'), ''), lists);
  const bodies = / (?:from|by) (.*)/.exec(main)?.[1] ?? '';
  const [own, others] = [main.replace(/ (from|by) .*/, ''), [examples, bodies].filter(Boolean).join(', ')].map((list) =>
    itemsOf(list, lists).map(named).filter(specific),
  ) as [Item[], Item[]];
  const groups = others.length ? [unique(textsOf([...others, ...own]))] : groupsOf(own);
  return groups.length ? groups.map((anyOf) => ({ type: 'credential', anyOf, orSimilar })) : undefined;
}

function languageParts(text: string, { main }: Clause, lists: Lists): Part[] | undefined {
  const names = knownLanguages()
    .matches(text)
    .map(([name]) => name)
    .filter((name) => !/^\p{Ll}/u.test(name));
  const spoken =
    /fluen|bilingual|speak|spoken|proficien|native|verbal|written|conversational|口语|流利|听说|读写/i.test(text) ||
    itemsOf(main, lists).every((item) => knownLanguages().is(item.text));
  if (!names.length || !spoken || /learners?|teach/i.test(text)) return undefined;
  return (/\bor\b|或/.test(text) ? [unique(names)] : unique(names).map((name) => [name])).map((anyOf) => ({
    type: 'language',
    anyOf,
    orSimilar: false,
  }));
}

/** The name of a product in an item: one that the lists know, or capitalised words in the middle of a sentence. */
function toolIn(item: string, statement: string, lists: Lists): string | undefined {
  const chunks = conceptsIn(item, ['tool', 'competence'], lists);
  const titleCase = !/ \p{Ll}{4}/u.test(statement) && statement.split(' ').length > 3;
  const runs = [
    ...item.matchAll(/(?<![\p{Script=Latin}\d])(?:\.NET|[A-Za-z][\w+#&./-]*)(?: (?:[A-Z][\w+#&./-]*|\d+\b(?!\+)))*/gu),
  ].map(([run]) => run.replace(/^\p{Ll}+ /u, ''));
  const isKnown = (run: string) =>
    conceptsIn(run, ['tool'], lists).some(
      ({ concept, words }) => !concept?.members.length || /^[A-Z]{2}/.test(words[0]?.raw ?? '') || /^[A-Z]/.test(run),
    );
  const foreign = /\p{Script=Han}/u.test(statement);
  const isNew = (run: string) =>
    (foreign || /^[A-Z]/.test(run)) &&
    !titleCase &&
    (!statement.startsWith(run) || /^\S+[A-Z\d+#]/.test(run) || run === statement) &&
    !conceptsIn(run, ['competence'], lists).length &&
    !isFiller(run, lists) &&
    !knownLanguages().in(run);
  const inName = (run: string) =>
    chunks.some(
      ({ concept, words }) =>
        concept?.kind === 'competence' && writtenAs(words).includes(writtenAs(lists.vocabulary.split(run))),
    );
  const run =
    runs.findLast(isKnown) ?? (chunks.length > 1 ? undefined : runs.findLast((each) => isNew(each) && !inName(each)));
  const [product] = run ? conceptsIn(run, ['tool'], lists).slice(-1) : [];
  // "Microsoft Excel" is Excel.
  return run &&
    product &&
    /^(Microsoft|MS|Adobe|Apache|Autodesk|Amazon) /.test(run) &&
    !/^(Microsoft|MS|Adobe)$/.test(product.words[0]?.raw ?? '')
    ? run.replace(/^\S+ /, '')
    : run;
}

function toolParts(text: string, { main, examples, orSimilar }: Clause, lists: Lists): Part[] | undefined {
  const tools = (list: string) =>
    itemsOf(list, lists).flatMap((item) => {
      // Beside a named product, "firewalls" is a tool too.
      const name =
        toolIn(item.text, text, lists) ??
        (/[A-Z]{2}|\w [A-Z]/.test(list)
          ? conceptsIn(item.text, ['tool'], lists)
              .map(({ words }) => writtenAs(words))
              .at(-1)
          : undefined);
      return name ? { ...item, text: name } : [];
    });
  const [own, given] = [tools(main), tools(examples)];
  if (!own.length && !given.length) return undefined;
  const open = orSimilar || /\(/.test(text);
  const families = itemsOf(main, lists)
    .flatMap((item) => conceptsIn(item.text, ['tool'], lists))
    .filter(({ concept }) => concept?.members.length)
    .map(({ concept }) => concept?.names[0] as string);
  // "Microsoft Office, including Word and Excel" asks for those; "an ERP system such as SAP" for any of its kind.
  const groups =
    given.length && !orSimilar && given.some(({ needed }) => needed) && / and /.test(examples)
      ? groupsOf(given)
      : given.length || orSimilar
        ? [unique([...textsOf([...given, ...own]), ...(open ? families : [])])]
        : groupsOf(own);
  const activities =
    given.length &&
    !own.length &&
    !families.length &&
    !/\b(software|tools?|systems?|platforms?|programs?|applications?|languages?)\b/i.test(main)
      ? textsOf(activitiesOf(main, lists))
      : [];
  return groups.map((anyOf) =>
    activities.length
      ? {
          type: 'competence',
          anyOf: unique([...activities, ...anyOf, ...textsOf(itemsOf(examples, lists))]),
          orSimilar,
        }
      : { type: 'tool', anyOf, orSimilar },
  );
}

function competenceParts({ main, examples, orSimilar }: Clause, lists: Lists): Part[] {
  const own = main ? activitiesOf(main, lists) : [];
  const given = examples ? activitiesOf(examples, lists) : [];
  // Beside its examples, a single everyday word such as "writing" is only their heading.
  const telling = own.filter(
    ({ text }) => tellingWords(text, lists) > 1 || conceptsIn(text, ['competence'], lists).length > 0,
  );
  const groups =
    given.length || orSimilar ? [unique(textsOf([...(given.length ? telling : own), ...given]))] : groupsOf(own);
  return groups.filter((anyOf) => anyOf.length).map((anyOf) => ({ type: 'competence', anyOf, orSimilar: false }));
}

/** A degree and years may stand in one statement; each is read from its own half. */
function halvesOf(text: string, lists: Lists): string[] {
  const [years, degree] = [yearsIn(text, lists), degreePart(text, lists)];
  if (!years || !degree) return [text];
  const joints = [...text.matchAll(/,? (?:and|with|plus|or) |[,;]/g)].map(({ index }) => index);
  const cut = degreePart(text.slice(0, years.from), lists)
    ? joints.findLast((at) => at < years.from)
    : joints.findLast((at) => at > years.to && degreePart(text.slice(at), lists));
  if (cut === undefined) return [text];
  const [first, second] = [text.slice(0, cut), text.slice(cut)];
  return /^,? or /.test(second)
    ? [`${degreePart(first, lists) ? first : second} or equivalent experience`]
    : [first, second];
}

/** The testable pieces of one requirement. */
export function partsOf(statement: string, lists: Lists): Part[] {
  const demands = statement
    .normalize('NFKC')
    .replace(/’/g, "'")
    .split(/,? and (?=you (?:must|need|should|have|hold)\b)/);
  return demands
    .flatMap((demand) => halvesOf(demandOf(demand, lists), lists))
    .flatMap((text) => {
      const clause = clauseOf(text, lists);
      return (
        degreePart(text, lists) ??
        yearsPart(text, lists) ??
        credentialParts(text, clause, lists) ??
        languageParts(text, clause, lists) ??
        toolParts(text, clause, lists) ??
        competenceParts(clause, lists)
      );
    });
}
