import { DEGREE_LEVELS, type DegreeLevel } from '../../../domain/resume.js';
import type { Schooling } from './lexicon.js';
import { rangeOf } from './slice.js';
import { HAN } from './word-list.js';

/** The name of a degree in a text, without its field. */
export interface DegreeMention {
  from: number;
  to: number;
  level: DegreeLevel;
  /** The same letters could be a state, a word or a job title, so only a section on education can vouch for it. */
  ambiguous: boolean;
}

const abbreviationPatterns = new WeakMap<string[], RegExp>();

function abbreviationsIn(text: string, abbreviations: string[]): RegExpExecArray[] {
  let pattern = abbreviationPatterns.get(abbreviations);
  if (!pattern) {
    const spelled = abbreviations
      .toSorted((a, b) => b.length - a.length)
      .map((letters) => [...letters].map((letter) => `[${letter}${letter.toUpperCase()}]`).join('(?:\\. ?)?'));
    pattern = new RegExp(`(?<![A-Za-z.])(?:${spelled.join('|') || '(?!)'})(?![A-Za-z]|\\.[A-Z]\\b)\\.?`, 'g');
    abbreviationPatterns.set(abbreviations, pattern);
  }
  return [...text.matchAll(pattern)];
}

/** How far the name goes on after "Bachelor": "of Science", "degree", "(Hons)". */
function nameEnd(text: string, end: number, { faculties, institutionWords }: Schooling): number {
  const link = /^ (?:degree )?of /i.exec(text.slice(end))?.[0] ?? (/ of$/i.test(text.slice(0, end)) ? ' ' : '');
  const rest = text.slice(end + link.length);
  const words = /^(?:(?!in\b|from\b|at\b|with\b)[\p{L}&]+ ?){1,4}/iu.exec(rest)?.[0].trimEnd() ?? '';
  const faculty = faculties.starts(rest) ? faculties.matches(rest)[0]?.[0] : undefined;
  const named = link
    ? end + link.length + (faculty ?? (institutionWords.in(words) ? (words.split(' ')[0] ?? '') : words)).length
    : end;
  return (
    named +
    (/^(?: degree\b| program\b| ?\((?:hons|honours|honors)\.?\)|学位)?/i.exec(text.slice(named))?.[0].length ?? 0)
  );
}

const NOT_A_DEGREE =
  /^(MS ?(office|word|excel|access|project\b(?! m)|sql|windows|outlook|power|visio|dos|teams|exchange|dynamics)|(master|associate|undergraduate)s? (professor|director|member|manager|teacher|plan|data|sergeant|chief|trainer|class|student|research|thesis|course|studies)|(专科|研究生)(学?[校院])|博士后)/i;

export function degreesIn(text: string, schooling: Schooling): DegreeMention[] {
  const found = DEGREE_LEVELS.flatMap((level) => {
    const { names, abbreviations } = schooling.levels[level];
    const named = names
      .matches(text)
      .map(rangeOf)
      .map(([from, end]) => {
        const to = nameEnd(text, end, schooling);
        const prefix =
          /(?:工商管理|[文理工法医农]学|管理学|经济学|教育学?|工程|艺术学?)$/.exec(text.slice(0, from))?.[0] ?? '';
        const own =
          prefix && /^[学硕博]士/.test(text.slice(from)) && !HAN.test(text[from - prefix.length - 1] ?? '')
            ? prefix.length
            : 0;
        const oneWord =
          to === end &&
          /^(master|associates?|undergraduate|diploma|certificate|certification|apprenticeship)$/i.test(
            text.slice(from, end),
          );
        return {
          from: from - own,
          to,
          level,
          ambiguous: oneWord && !(level !== 'vocational' && /^ in /.test(text.slice(to))),
        };
      });
    const short = abbreviationsIn(text, abbreviations)
      .map(rangeOf)
      .flatMap(([from, end]) => {
        const plain = /^[A-Z]{2}$/.test(text.slice(from, end));
        // "Boston, MA" is a place, unless a field follows.
        const place =
          plain &&
          /,\s?$/.test(text.slice(0, from)) &&
          /^(MA|MS|MD|ME|AB|AS)$/.test(text.slice(from, end)) &&
          !/^,? (in |[A-Z][a-z]+)/.test(text.slice(end));
        const shouted = plain && /^(AS|BE|ME)$/.test(text.slice(from, end)) && text === text.toUpperCase() && from > 0;
        return place || shouted
          ? []
          : { from, to: nameEnd(text, end, schooling), level, ambiguous: plain && !/^ in /.test(text.slice(end)) };
      });
    return [...named, ...short];
  });
  const sorted = found
    .filter(({ from }) => !NOT_A_DEGREE.test(text.slice(from)))
    .sort((a, b) => a.from - b.from || b.to - a.to);
  return sorted.filter(({ from }, index) => !sorted.slice(0, index).some(({ to }) => to > from));
}
