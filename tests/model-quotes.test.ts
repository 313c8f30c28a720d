import { expect, test } from 'vitest';
import { locator, placeFinder } from '../domain/locate.js';

function found(text, quote) {
  const place = placeFinder(text)(quote);
  return place && text.slice(place.from, place.to);
}

test.each([
  ['Manage accounts receivableOversee payroll', 'accounts receivable'],
  ['Manage accounts receivableOversee payroll', 'Oversee'],
  ['Knowledge of GAAPFamiliarity with Sage', 'Knowledge of GAAP'],
  ['Skilled in ExcelIn-depth knowledge of tax', 'Skilled in Excel'],
  ['Skilled in JavaScriptSQL knowledge', 'SQL knowledge'],
  ['WordExcelOutlook', 'Excel'],
  ['Six months as line cook10+ years of checks', '10+ years of checks'],
  ['Clerk, 2019Managed the till', 'Managed'],
  ['JavaScript, and some Java', 'Java'],
  ['Knows .NET and C#.', '.NET and C#.'],
  ['熟练使用Excel者优先', 'Excel'],
  ['Ran payroll in ADP', 'ranpayroll inADP', 'Ran payroll in ADP'],
  ['Managedateamoftwelvepeopleandranthepayroll', 'a team of twelve people', 'ateamoftwelvepeople'],
  [
    'Führerschein „Klasse B“, Großhandel',
    'FÜHRERSCHEIN "Klasse B", GROSSHANDEL',
    'Führerschein „Klasse B“, Großhandel',
  ],
  ['要求:本科及以上学历,会计专业', '"本科及以上学历, 会计专业。"', '本科及以上学历,会计专业'],
  ['Ran the ofﬁce of Ada Quill Ltd', 'office of [withheld] Ltd', 'ofﬁce of Ada Quill Ltd'],
])('in "%s", "%s" is found', (text, quote, words = quote) => {
  expect(found(text, quote)).toBe(words);
});

test.each([
  ['JavaScript', 'Java'],
  ['javascript', 'Java'],
  ['Five years of JavaScript', 'Five years of Java'],
  ['Five years of JavaScriptOversee the team', 'Five years of Java'],
  ['Used NoSQL databases', 'SQL databases'],
  ['Used SagePay', 'Sage'],
  ['Wrote C++ and C#', 'Wrote C'],
  ['13 years of payroll', '3 years of payroll'],
  ['Reported to management', 'Reported to manage'],
  ['Ran the payroll', 'Ran payroll'],
  ['Ada Quill', '[withheld]'],
])('in "%s", "%s" is not found', (text, quote) => {
  expect(found(text, quote)).toBeUndefined();
});

test('a quote gives the texts that it touches', () => {
  const texts = ['Ran the', 'payroll in ADP', 'Kept the books'].map((text) => ({ text }));
  expect(locator(texts)('the payroll')).toEqual(texts.slice(0, 2));
});
