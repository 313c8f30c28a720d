const ENGLISH = new Set('the and of to for with on at by from as is was experience skills education work'.split(' '));
const OTHER = new Set(
  'und der die das mit für von bei im des les et pour dans du avec une el los las con para por del en y il di della per em da do com não och för att og på av het een van voor w z na oraz ve bir için dan yang untuk'.split(
    ' ',
  ),
);

/** `en`, `zh` or `other`. */
export function languageOf(text: string): string {
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const words = text.toLowerCase().match(/\p{Script=Latin}+/gu) ?? [];
  const [han, kana] = [count(/\p{Script=Han}/gu), count(/[\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]/gu)];
  if (count(/(?![\p{Script=Latin}\p{Script=Han}])\p{L}/gu) > words.length * 2 && (kana > han / 5 || !han))
    return 'other';
  if (han > words.length) return 'zh';
  const hits = (list: ReadonlySet<string>) => words.filter((word) => list.has(word)).length;
  return hits(OTHER) > Math.max(hits(ENGLISH), 3) ? 'other' : 'en';
}
