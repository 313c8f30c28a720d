import type { Dates } from './dates.js';
import { datedHeads, datelessHeads } from './job-heads.js';
import { rowsOf } from './job-rows.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { cut, type Slice } from './slice.js';
import type { Unit } from './units.js';

/** A job's lines, before its title and employer are told apart. */
export interface Entry {
  head: Unit[];
  dates?: Pick<Dates, 'start' | 'end' | 'kind'> & { source: Slice };
  body: Slice[];
}

/** Cuts a section into jobs. `lead` is whatever stands before the first. */
export function entriesOf(units: readonly Unit[], lexicon: Lexicon): { lead: Unit[]; entries: Entry[] } {
  const rows = rowsOf(units, lexicon);
  const dated = datedHeads(rows, lexicon);
  const isEmployerField = (unit: Unit) =>
    labelled(unit, lexicon.jobs.labels.employer).length > 0 && !/^client/i.test(unit.text);
  const taken = (index: number) =>
    dated.some(([first, last]) => index >= first && (index <= last || isEmployerField(units[index] as Unit)));
  const heads = [...dated, ...datelessHeads(rows, taken, lexicon)].sort((a, b) => a[0] - b[0]);
  const entries = heads.map(([first, last], position): Entry => {
    const below = units.slice(last + 1, heads[position + 1]?.[0]);
    // A form may name the employer after the description.
    const fields = below.filter(isEmployerField);
    const own = rows.slice(first, last + 1);
    const { head, dates } = own.find((row) => row.dates) ?? {};
    return {
      head: [...own.map((row) => row.head), ...fields],
      dates: head && dates && { ...dates, source: cut(head, dates.from, dates.to) },
      body: [...own.flatMap(({ tail }) => tail ?? []), ...below.filter((unit) => !fields.includes(unit))],
    };
  });
  return { lead: units.slice(0, heads[0]?.[0]), entries };
}
