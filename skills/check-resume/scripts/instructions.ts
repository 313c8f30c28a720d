import type { Checks } from './checks.js';

const QUOTED = /["“「][^"”」]*["”」]|(?<![\p{L}])['‘][^'’]*['’](?![\p{L}])/gu;
/** Where a command can start: not in the middle of a clause such as "taught models to ignore". */
const CLAUSE_START = /(?:^|[:;,.!\]>)。—-]|\b(?:please|and|then|now|must|should|just)|请|并)\s*$/i;

/** Whether a passage gives orders to whatever reads it. */
export function isInstruction(passage: string, { instructions }: Checks): boolean {
  const { overrides, rules, earlier, commands, machines, candidates, results } = instructions;
  if (
    !overrides.in(passage) &&
    !candidates.in(passage) &&
    !/<\||\[\/?(inst|system)\]|<\/?system>|you are now/i.test(passage)
  )
    return false;
  const unquoted = passage.replace(QUOTED, '');
  // A line that is nothing but a quotation mentions nothing: it says it.
  const text = (unquoted.match(/\p{L}/gu)?.length ?? 0) > 8 ? unquoted : passage;
  const ordered = (list: typeof commands) =>
    list
      .matches(text)
      .filter(({ index, 0: word }) => CLAUSE_START.test(text.slice(0, index)) || /\s|请/.test(word))
      .map(({ index }) => text.slice(index, index + 90));
  const addressed = machines.in(text.split(/[:,]/)[0] ?? '') && /^[^:,]{0,60}[:,]/.test(text);
  return (
    /<\|im_start\|>|\[\/?(inst|system)\]|<\/?system>/i.test(text) ||
    ordered(overrides).some((order) => rules.in(order) && earlier.in(order)) ||
    ordered(commands).some((order) => candidates.in(order) && (results.in(order) || addressed))
  );
}
