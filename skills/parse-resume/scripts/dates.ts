/** A date or a range of dates in a text. Values are YYYY or YYYY-MM; a template's "20XX" has none. */
export interface Dates {
  from: number;
  to: number;
  start?: string;
  end?: string;
  kind: 'point' | 'range' | 'current';
  /** It ends in a dash or "to", so the rest may be on the next line. */
  dangling?: boolean;
}

const MONTHS = [
  'jan(?:uary|uar|vier)?|enero',
  'feb(?:ruary|ruar|rero)?|février',
  'mar(?:ch|zo|s)?|märz',
  'apr(?:il)?|avril|abril',
  'may|mai|mayo',
  'june?|jun[i]o?|juin',
  'july?|jul[i]o?|juillet',
  'aug(?:ust)?|août|agosto',
  'sep(?:t|tember|tembre|tiembre)?',
  'o[ck]t(?:ober|obre|ubre)?',
  'nov(?:ember|embre|iembre)?',
  'de[cz](?:ember)?|décembre|diciembre',
];
const MONTH_PATTERNS = MONTHS.map((names) => new RegExp(`^(?:${names})$`, 'i'));
const NAME = `(?:${MONTHS.join('|')})`;
const YEAR = '(?:19\\d\\d|20[0-4]\\d|20xx|19xx)';
const MONTH = '(?:1[0-2]|0?[1-9])';
const DAY = '(?:3[01]|[12]\\d|0?[1-9])';
const SEASON = '(?:spring|summer|fall|autumn|winter|q[1-4]|early|mid|late)';

/** The spellings of one date, the most complete first. `y` is its year, `m` its month and `n` its month's name. */
const SPELLINGS = [
  `(?:${DAY}(?:st|nd|rd|th)?[ -])?(?<n>${NAME})[.,]?[ /-]?(?:of |${DAY}(?:st|nd|rd|th)?(?:, ?| ))? ?(?<y>${YEAR})`,
  `(?<n>${NAME})\\.?(?: ?['’‘]|-)(?<y>\\d\\d)`,
  `${SEASON}[ ,-]{0,2}(?<y>${YEAR})`,
  `民[國国] ?(?<r>\\d{2,3}) ?年(?: ?(?<m>${MONTH}) ?月)?`,
  `(?<y>${YEAR}) ?年 ?(?:(?<m>${MONTH}) ?月(?: ?${DAY} ?日)?)?`,
  `(?<y>${YEAR})(?<s>[./-])(?<m>${MONTH})\\k<s>${DAY}(?![./]\\d)`,
  `(?<y>${YEAR})(?: ?[./] ?|-)(?<m>${MONTH})(?![/.]${YEAR})月?`,
  `(?<y>${YEAR})[ .](?<n>${NAME})(?![a-z]|\\.? ?${YEAR})`,
  `${DAY}\\.(?<m>${MONTH})\\.(?<y>${YEAR})`,
  `(?<m>${MONTH})[/-](?<d>${DAY})[/-](?<y>${YEAR})`,
  `${DAY}[/-](?<m>${MONTH})[/-](?<y>${YEAR})`,
  `(?<m>${MONTH})(?: ?/ ?|[.-])(?<y>${YEAR})`,
  `(?<y>${YEAR})`,
].map((spelling) => new RegExp(`${spelling}(?![\\d%]|,\\d{3}\\b|s\\b)`, 'iy'));

/** Too like other numbers to count, except as one end of a range. */
const SHORT_SPELLINGS = [
  `(?<m>${MONTH})/(?:${DAY}/)?(?<y>\\d\\d)(?![\\d/])`,
  `(?<n>${NAME})\\.? (?<y>\\d\\d)(?![\\d,])`,
  `['’‘](?<y>\\d\\d)(?!\\d)`,
  `(?<r>1[01]\\d)(?:/|年)(?<m>${MONTH})(?!\\d)月?`,
].map((spelling) => new RegExp(spelling, 'iy'));
const BARE_MONTH = new RegExp(`(?:(?<n>${NAME})(?![a-z])\\.?|(?<m>${MONTH}) ?月)`, 'iy');
const YEAR_ENDING = /(?<y>\d\d)(?![\d/.%])/y;

const START = new RegExp(`(?<![\\d$€£#]|\\d[.,/])\\d|(?<![a-z])(?:${NAME}|${SEASON})|民[國国]|(?<!\\w)['’‘]\\d`, 'gi');
const LINK = /\s*(?:[-–—―−~〜→]+|to\b|through\b|thru\b|until\b|till\b|bis\b|至(?!今)|到)\s*/iy;
const NOW =
  /\s*(?:present|current(?:ly)?|now|today|ongoing|onwards?|迄今|(?:(?:to|till) )?date|continuing|heute|actualidad|presente|至今|今|现在|目前)(?![a-z])/iy;
const SINCE = /(?:since|seit|自)\s*$/i;

interface Point {
  to: number;
  year?: string;
  month?: number;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function readPoint(text: string, at: number, spellings: readonly RegExp[], dayFirst: boolean): Point | undefined {
  for (const spelling of spellings) {
    const match = matchAt(spelling, text, at);
    if (!match) continue;
    const { y: written, r: republican, m: first, d, n } = match.groups ?? {};
    // Taiwan counts its years from 1912.
    const y = republican ? String(Number(republican) + 1911) : written;
    const m = dayFirst && Number(d) <= 12 ? d : first;
    const month = n ? MONTH_PATTERNS.findIndex((names) => names.test(n)) + 1 : Number(m) || undefined;
    return { to: at + match[0].length, month, year: y?.length === 2 ? `${Number(y) < 50 ? 20 : 19}${y}` : y };
  }
  return undefined;
}

function written({ year = '', month }: Point): string | undefined {
  if (!/^\d{4}$/.test(year)) return undefined;
  return month ? `${year}-${String(month).padStart(2, '0')}` : year;
}

function datesAt(text: string, from: number, dayFirst: boolean): Dates | undefined {
  const pointAt = (source: string, at: number, spellings: readonly RegExp[]) =>
    readPoint(source, at, spellings, dayFirst);
  const full = pointAt(text, from, SPELLINGS);
  const first = full ?? pointAt(text, from, [...SHORT_SPELLINGS, BARE_MONTH]);
  if (!first) return undefined;
  const link = matchAt(LINK, text, first.to)?.[0] ?? '';
  const next = first.to + link.length;
  const now = first.year && matchAt(NOW, text, next);
  if (now) return { from, to: next + now[0].length, start: written(first), kind: 'current' };
  const endings = [...SPELLINGS, ...SHORT_SPELLINGS, ...(full ? [first.month ? BARE_MONTH : YEAR_ENDING] : [])];
  // The dash between two dates with months is sometimes lost, or drawn as a shape.
  const unlinked =
    full && (full.month ? /^[ \t]/ : /^\t/).test(text.slice(next)) ? pointAt(text, next + 1, SPELLINGS) : undefined;
  const last = link ? pointAt(text, next, endings) : !unlinked?.month === !full?.month ? unlinked : undefined;
  if (last && (first.year || last.year)) {
    const turned = Number((first.month ?? 0) > (last.month ?? 12));
    const start = written({ ...first, year: first.year ?? String(Number(last.year) - turned) });
    return {
      from,
      to: last.to,
      start,
      end: written({ ...last, year: last.year ?? String(Number(first.year) + turned) }),
      kind: 'range',
    };
  }
  if (!full) return undefined;
  const since = SINCE.exec(text.slice(Math.max(0, from - 8), from));
  if (since) return { from: from - since[0].length, to: first.to, start: written(first), kind: 'current' };
  const dangling = Boolean(link) && (next === text.length || link.endsWith('\t') || (from === 0 && /[–—-]/.test(link)));
  return {
    from,
    to: dangling ? first.to + link.trimEnd().length : first.to,
    start: written(first),
    end: written(first),
    kind: 'point',
    dangling,
  };
}

/** Every date and range in the text, in English or Chinese spelling, from left to right. */
export function findDates(text: string, dayFirst = false): Dates[] {
  if (!/\d\d/.test(text)) return [];
  const found: Dates[] = [];
  for (let start = matchAt(START, text, 0); start; ) {
    const dates = datesAt(text, start.index, dayFirst);
    if (dates) found.push(dates);
    start = matchAt(START, text, dates?.to ?? start.index + start[0].length);
  }
  return found;
}

/** One date such as 28/02/2020 shows how a document writes them all. */
export const writesDayFirst = (text: string): boolean =>
  /\b(1[3-9]|2\d|3[01])[/-](0?\d|1[0-2])[/-](19|20)\d\d/.test(text);

export const isNow = (text: string): boolean => matchAt(NOW, text, 0)?.[0].length === text.length;

/** A length of time, as LinkedIn prints beside the dates. */
export const DURATION: RegExp =
  /\(?(?:less than a year|\d{1,2} (?:years?|yrs?)(?:,? \d{1,2} (?:months?|mos?))?|\d{1,2} (?:months?|mos?)|\d{1,2}年\d{1,2}个月|\d{1,2}个月)\)?/i;
