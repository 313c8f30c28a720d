import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { splitPlace } from './places.js';
import { segmentsOf } from './segments.js';
import type { Slice } from './slice.js';
import type { Unit } from './units.js';

export interface JobFields {
  position?: Slice;
  name?: Slice;
  location?: Slice;
  /** A template's placeholder stands where the employer would. */
  anonymous?: boolean;
  /** Which came first, if the words themselves tell title from employer. */
  titleFirst?: boolean;
}

const TERMS = /^(full[- ]?time|permanent|temporary|contract|全职|spring|summer|fall|autumn|winter|\p{Script=Han})$/iu;

/** What labels, placeholders and places say outright in a job's head, and the segments that are left to be told apart. */
export function statedIn(head: readonly Unit[], lexicon: Lexicon): { fields: JobFields; segments: Slice[] } {
  const { labels, placeholders, employmentTypes } = lexicon.jobs;
  const fields: JobFields = {};
  const segments: Slice[] = [];
  for (const unit of head) {
    const employers = [...labelled(unit, labels.employer), ...labelled(unit, labels.project)];
    const positions = labelled(unit, labels.position);
    const locations = labelled(unit, labels.location);
    const blanks = placeholders.employer.mentions(unit.text);
    fields.name ??= employers[0]?.value;
    fields.position ??= positions[0]?.value;
    fields.location ??= locations[0]?.value;
    fields.anonymous ||= blanks.length > 0;
    const others = [...labelled(unit, labels.dates), ...placeholders.place.mentions(unit.text)];
    for (const segment of segmentsOf(unit, [...employers, ...positions, ...locations, ...blanks, ...others])) {
      const { rest, place } = splitPlace(segment, lexicon);
      fields.location ??= place;
      if (rest && !TERMS.test(rest.text) && !employmentTypes['part-time'].is(rest.text)) segments.push(rest);
    }
  }
  return { fields, segments };
}
