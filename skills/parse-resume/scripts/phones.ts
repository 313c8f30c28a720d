import { createRequire } from 'node:module';
import { findDates } from './dates.js';
import { mentionsOf, type Range } from './mentions.js';

const PHONE_SHAPE =
  /(?<![\d$#./])(?:\(?\+\d{1,3}\)?[ .–-]?)?(?:\(\d{1,5}\)[ .–-]{0,3})?\d(?:[ .–-]?\d|(?: - |-{2,3}| ?\(\d{1,4}\) ?)\d){5,13}(?![\d@])/g;
const PHONE_LABEL = /(phone|tel|mobile|cell|mob|\b[ptm]|电\s*话|手\s*机)\W{0,4}$/i;

let numberingPlans: typeof import('libphonenumber-js') | undefined;

/** The part of the text that some country's numbering plan knows. The plans are loaded for the first number. */
function knownNumberIn(text: string): { startsAt: number; endsAt: number } | undefined {
  numberingPlans ??= createRequire(import.meta.url)('libphonenumber-js') as typeof import('libphonenumber-js');
  const defaultCountry = /^1[3-9]\d[ -]?\d{4}[ -]?\d{4}/.test(text) ? 'CN' : 'US';
  return numberingPlans.findPhoneNumbersInText(text, { defaultCountry })[0];
}

/** Ranges that hold a phone number. One that no numbering plan knows counts too, if it has the shape or a label. */
export function phonesIn(text: string): Range[] {
  if (!/\d{3}|\d\d[ .]\d\d[ .]\d\d/.test(text)) return [];
  return mentionsOf(PHONE_SHAPE, text).flatMap((found): Range | [] => {
    const { from, text: number } = found;
    const digits = number.replace(/\D/g, '').length;
    const dated = findDates(number).reduce((sum, dates) => sum + dates.to - dates.from, 0) > number.length * 0.6;
    if (digits < 7 || dated) return [];
    const known = knownNumberIn(number);
    if (known && known.endsAt - known.startsAt < number.length - 3)
      return { from: from + known.startsAt, to: from + known.endsAt };
    return known || digits >= 9 || PHONE_LABEL.test(text.slice(0, from)) ? found : [];
  });
}
