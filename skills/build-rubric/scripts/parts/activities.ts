import { chunksOf } from '../../../score-resume/scripts/chunks.js';
import { keyOf } from '../../../score-resume/scripts/words.js';
import type { Lists } from '../lists.js';
import { type Item, itemsOf } from './clauses.js';

interface Activity extends Item {
  verb: string;
  object: string;
}

function chunked(text: string, { vocabulary }: Lists) {
  return chunksOf(vocabulary.split(text), ['competence', 'tool'], vocabulary);
}

function isVerb(word: string, { wording }: Lists): boolean {
  return /^[\p{L}-]{2,}(ing|ed)$/iu.test(word) || wording.verbs.is(word);
}

/** Whether the text names something of its own, and not only that something was done. */
function isTelling(text: string, lists: Lists): boolean {
  const { is, actions } = lists.vocabulary;
  const acts = (key: string) => actions.some(({ asks }) => asks.has(key));
  const chunks = chunked(text, lists).filter(
    ({ words, concept }) => (concept && words.length > 1) || !is('filler', words),
  );
  const people = chunks.length > 1 && is('people', chunks.at(-1)?.words ?? []);
  return (
    people ||
    chunks.some(
      ({ words, concept }) =>
        (concept && chunks.length > 1 && !is('plainVerbs', words)) ||
        !(is('plainVerbs', words) || is('vague', words) || (acts(keyOf(words)) && !concept)),
    )
  );
}

export function tellingWords(text: string, lists: Lists): number {
  return chunked(text, lists).filter(
    ({ words }) => !(['filler', 'plainVerbs', 'vague'] as const).some((list) => lists.vocabulary.is(list, words)),
  ).length;
}

/** Up to the first word that only narrows it down. If nothing is named before that, what follows is the thing. */
function withoutAdjuncts(text: string, lists: Lists): string {
  const inName = (at: number) => {
    let reached = 0;
    const position = lists.vocabulary.split(text.slice(0, at)).length;
    return chunked(text, lists).some(({ words }) => {
      const start = reached;
      reached += words.length;
      return start < position && position < reached;
    });
  };
  const marks = lists.wording.adjuncts
    .mentions(text)
    .filter(({ from, to }) => text[from - 1] === ' ' && text[to] === ' ' && !inName(from));
  const specific = (wording: string) =>
    chunked(wording, lists).some(
      ({ concept, words }) =>
        concept && !lists.vocabulary.is('vague', words) && !lists.vocabulary.is('plainVerbs', words),
    );
  const cut = marks.find(({ from }, position) => {
    const [head, adjunct] = [text.slice(0, from), text.slice(from, marks[position + 1]?.from)];
    const bareVerb = head.split(/,? (?:and|or) |, /).every((word) => !word.includes(' ') && isVerb(word, lists));
    // "Advising clients on nutrition" is about nutrition, and "communications during a crisis" about a crisis.
    return (
      isTelling(head, lists) &&
      ((specific(head) && !(bareVerb && head.includes(' '))) ||
        (!bareVerb && !specific(adjunct) && (position > 0 || tellingWords(head, lists) > 1)))
    );
  });
  return cut ? text.slice(0, cut.from).replace(/,$/, '') : text;
}

/** Spells out a list that shares words: "designing or delivering training", "month-end or year-end close". */
export function activitiesOf(clause: string, lists: Lists): Item[] {
  const kept = /^(?:keep|kept)\w* (.*) (?:under control|down|within budget|on budget)$/i.exec(clause)?.[1];
  // A second verb starts an activity of its own, with its own narrowing words.
  const stretches = (kept ? `controlling ${kept}` : clause).split(
    /(?<=\b(?:for|in|to|with|on|at) [^,]+?),? (?=(?:and|or) \p{L}+ing \p{L})/u,
  );
  const text = stretches.map((stretch) => withoutAdjuncts(stretch, lists)).join(' ');
  const activities = itemsOf(text, lists).map((item): Activity => {
    const own = item.text.replace(/^(an?|the|(you )?(have|has)|experience( with| in)?) /i, '');
    const [first = '', ...rest] = own.split(' ');
    const name = (chunked(own, lists)[0]?.words.length ?? 0) > lists.vocabulary.split(first).length;
    return isVerb(first, lists) && !name
      ? { ...item, verb: first, object: rest.join(' ') }
      : { ...item, verb: '', object: own };
  });

  // In "negotiating contracts or pricing", the last word is an object.
  const last = activities.at(-1);
  if (
    last?.verb &&
    !last.object &&
    activities.at(-2)?.verb &&
    activities.at(-2)?.object &&
    !chunked(last.verb, lists)[0]?.concept
  )
    Object.assign(last, { verb: '', object: last.verb });

  return activities.flatMap((activity, index) => {
    const [before, after] = [activities[index - 1], activities.slice(index + 1)];
    const verbs = activity.verb ? [activity.verb] : verbsBefore(activities.slice(0, index));
    const [nextObject = ''] = after.map(({ object }) => object).filter(Boolean);
    let { object } = activity;
    if (!object && after.find((other) => other.object)?.verb) object = nextObject;
    else if (!after[0]?.verb && /^\S+[^s]$/.test(object) && !/\p{Script=Han}/u.test(object))
      object = withSharedNoun(object, after.find((other) => other.object.includes(' '))?.object, lists);
    // A verb that is a kind of work in itself needs no people after it: "recruiting employees".
    const phrases = (verbs.length ? verbs : ['']).map((verb) => {
      const alone =
        chunked(verb, lists)[0]?.concept?.titles.length &&
        !lists.vocabulary.actions.some(({ asks }) => asks.has(keyOf(lists.vocabulary.split(verb)))) &&
        lists.vocabulary.is('people', chunked(object, lists).at(-1)?.words ?? []);
      return alone ? verb : `${verb} ${object}`.trim();
    });
    // Two verbs with one object tell of one activity, and either shows it.
    const needed = activity.needed && !(before?.verb && !before.object && activity.verb);
    return phrases
      .filter((phrase) => isTelling(phrase, lists) || activities.length === 1)
      .map((phrase, position) => ({ text: phrase, needed: needed && position === 0 }));
  });
}

/** The verbs that an object without one of its own stands under. */
function verbsBefore(earlier: readonly Activity[]): string[] {
  const last = earlier.findLastIndex(({ verb }) => verb);
  if (last < 0 || !earlier[last]?.object) return [];
  const first = earlier.slice(0, last).findLastIndex(({ object }) => object) + 1;
  return earlier.slice(first, last + 1).map(({ verb }) => verb);
}

/** "food" in "food or labor costs" means food costs; "payroll" in "payroll or accounts payable" stands alone. */
function withSharedNoun(word: string, longer: string | undefined, lists: Lists): string {
  if (!longer) return word;
  const joined = `${word} ${longer.split(' ').slice(1).join(' ')}`;
  const known = (text: string) => chunked(text, lists).length === 1 && chunked(text, lists)[0]?.concept;
  return known(joined) || !(known(word) || known(longer)) || /(al|ive|ic|ly|-end)$/.test(word) ? joined : word;
}
