import { join } from 'node:path';
import fs from 'fs-extra';
import { expect, test, vi } from 'vitest';
import { PACKAGE_ROOT } from '../domain/package.js';
import { ON_THE_PAGE } from '../review/page/words/advice.js';

test('the page rewords only advice that the rules still give', () => {
  const rules = fs.readFileSync(join(PACKAGE_ROOT, 'skills/triage-anomaly/references/rules.yaml'), 'utf8');
  expect(ON_THE_PAGE.filter(([words]) => !rules.includes(words))).toEqual([]);
});

test("a flag's advice names the page's control, and keeps the model's question in either language", async () => {
  vi.stubGlobal('navigator', { language: 'en' });
  const { flagAdvice } = await import('../review/page/words/flags.js');
  const { chinese } = await import('../review/page/state/preferences.js');
  const byModel = ' The model says: Two names head it. Ask the candidate: "Which part is yours?"';
  const advice = `Split it into one file for each person and run again.${byModel}`;
  const flag = { kind: 'several-resumes', open: true, advice, fixes: [], action: null };
  expect(flagAdvice(flag)).toBe(`Split it into one file for each person and add those.${byModel}`);
  chinese.value = true;
  expect(flagAdvice(flag)).toMatch(/^请按人拆分.*"Which part is yours\?"$/);
});
