import { findPhoneNumbersInText } from 'libphonenumber-js';
import type { Reading } from '../../../domain/reading.js';
import { findDates } from './dates.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { splitPlace } from './places.js';
import { cut, rangeOf, type Slice, split } from './slice.js';

export const EMAIL: RegExp = /(?<![\w.+-])[\w.+-]{1,64}@[A-Za-z\d-]+(?:\.[A-Za-z\d-]+)*\.(?:[a-z]{2,}|[A-Z]{2,})/g;
export const LINK: RegExp =
  /(?:https?:\/\/|www\.)[^\s|,;)]+|(?<![\w@.-])(?:[a-z\d-]{1,40}\.){1,3}(?:com|org|io|dev|me|net|cn)\/[^\s|,;)]+/g;
const PHONE_SHAPE =
  /(?<![\d$#./])(?:\(?\+\d{1,3}\)?[ .–-]?)?(?:\(\d{1,5}\)[ .–-]{0,3})?\d(?:[ .–-]?\d|(?: - |-{2,3}| ?\(\d{1,4}\) ?)\d){5,13}(?![\d@])/g;
const PHONE_LABEL = /(phone|tel|mobile|cell|mob|\b[ptm]|电\s*话|手\s*机)\W{0,4}$/i;

/** Ranges that hold a phone number. One that no numbering plan knows counts too, if it has the shape or a label. */
export function phonesIn(text: string): [number, number][] {
  if (!/\d{3}|\d\d[ .]\d\d[ .]\d\d/.test(text)) return [];
  return [...text.matchAll(PHONE_SHAPE)].flatMap((match): [number, number][] => {
    const digits = match[0].replace(/\D/g, '').length;
    const dated = findDates(match[0]).reduce((sum, { from, to }) => sum + to - from, 0) > match[0].length * 0.6;
    if (digits < 7 || dated) return [];
    const [known] = findPhoneNumbersInText(match[0], {
      defaultCountry: /^1[3-9]\d[ -]?\d{4}[ -]?\d{4}/.test(match[0]) ? 'CN' : 'US',
    });
    if (known && known.endsAt - known.startsAt < match[0].length - 3)
      return [[match.index + known.startsAt, match.index + known.endsAt]];
    return known || digits >= 9 || PHONE_LABEL.test(text.slice(0, match.index)) ? [rangeOf(match)] : [];
  });
}

export interface Contact {
  email?: Slice;
  phone?: Slice;
  place?: Slice;
  links: Slice[];
}

/** `near` is the header and the personal details; `far` is the rest, where details may be someone else's. */
export function contactOf(near: readonly Slice[], far: readonly Slice[], lexicon: Lexicon): Contact {
  const all = (slices: readonly Slice[], find: (text: string) => [number, number][]) =>
    slices.flatMap((slice) => find(slice.text).map((range) => cut(slice, ...range)));
  const matches = (pattern: RegExp) => (text: string) => [...text.matchAll(pattern)].map(rangeOf);
  const brief = far.filter(({ text }) => text.length < 45 || text.includes('@'));
  const emails = (slices: readonly Slice[]) =>
    all(
      slices.filter(({ text }) => text.includes('@')),
      matches(EMAIL),
    )[0];
  const stated = near.flatMap((slice) => labelled(slice, lexicon.people.placeLabels, true))[0]?.value;
  const cells = near.filter(({ text }) => text.length < 160).flatMap((slice) => split(slice, /[\t|·•]/g));
  return {
    email: emails(near) ?? emails(far),
    phone: all(near, phonesIn)[0] ?? all(brief, phonesIn)[0],
    place:
      stated ??
      cells
        .map((cell) => splitPlace(cell, lexicon))
        .find(({ rest, place }) => place && (!rest || /^\d/.test(rest.text)))?.place,
    links: all(near, matches(LINK)),
  };
}

const NETWORKS = ['LinkedIn', 'GitHub', 'GitLab', 'Behance', 'Dribbble', 'Twitter', 'StackOverflow', 'ORCID', 'Gitee'];

/** Addresses on the page come first; a hyperlink counts only if it leads to a known network. */
export function profilesOf(
  shown: readonly Slice[],
  { links }: Reading,
): { url?: string; profiles: { network: string; url: string }[] } {
  const written = shown.map(({ text }) => (/^https?:/.test(text) ? text : `https://${text}`).replace(/\.$/, ''));
  const valid = (url: string) => /^https?:[!-~]+$/.test(url) && !/["<>\\^`{}[\]]/.test(url) && URL.canParse(url);
  const networkOf = (url: string) =>
    NETWORKS.find((name) => new URL(url).hostname.split('.').includes(name.toLowerCase()));
  const urls = [...written, ...links].filter(valid);
  const profiles = NETWORKS.flatMap((network) =>
    urls
      .filter((url) => networkOf(url) === network)
      .slice(0, 1)
      .map((url) => ({ network, url })),
  );
  return { url: written.filter(valid).find((url) => !networkOf(url)), profiles };
}
