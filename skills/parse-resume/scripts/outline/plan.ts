import type { Span } from '../../../../domain/reading.js';
import type { Entry } from '../job-entries.js';
import type { Slice } from '../slice.js';

/** Words of one line that an outline points at. */
export interface Pointed extends Slice {
  span: Span;
}

/** A job or a degree. Its lines count from 0, as in spans. */
export interface Planned {
  /** Such as "Job 2", for messages. */
  label: string;
  first: number;
  last: number;
  /** The title or the degree. */
  what?: Pointed;
  /** The employer or the school. */
  where?: Pointed;
  field?: Pointed;
  start?: Pointed;
  end?: Pointed;
  dates?: Entry['dates'];
}

/** An outline whose references have been looked up in the document. */
export interface Plan {
  name?: Pointed;
  jobs: Planned[];
  degrees: Planned[];
}

export const holdsLine = ({ first, last }: Planned, line: number): boolean => first <= line && line <= last;

/** Where its fields stand in its own range. */
export function spansIn(entry: Planned): Span[] {
  const { what, where, field, start, end } = entry;
  return [what, where, field, start, end].flatMap((each) =>
    each && holdsLine(entry, each.span.line) ? each.span : [],
  );
}
