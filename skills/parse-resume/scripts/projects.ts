import type { Entry } from './job-entries.js';
import { labelled } from './labels.js';
import type { Lexicon } from './lexicon.js';
import { isProse } from './prose.js';
import type { Part } from './sections.js';
import { segmentsOf } from './segments.js';
import { cut, type Slice, split } from './slice.js';

export interface Project extends Omit<Entry, 'head'> {
  name?: Slice;
}

/** A project is a line that names it, and the description below. A bare list has one to a bullet. */
export function projectsOf({ units }: Part, lexicon: Lexicon): Project[] {
  const projects: Project[] = [];
  const listed = units.every(({ bullet }) => bullet);
  for (const unit of units) {
    const current = projects.at(-1);
    const [stated] = labelled(unit, lexicon.jobs.labels.project);
    const names =
      Boolean(stated) || (!unit.bullet && !isProse(unit.text, lexicon) && !/^[^\d\t]{2,24}:/.test(unit.text));
    const [found] = names ? unit.dates : [];
    const dates = found && { ...found, source: cut(unit, found.from, found.to) };
    if (current && names && !current.body.length && !unit.line.spaced && !(dates && current.dates)) {
      current.dates ??= dates;
      current.name ??= segmentsOf(unit)[0];
    } else if (names) projects.push({ name: stated?.value ?? segmentsOf(unit)[0], dates, body: [] });
    else if (current && !listed) current.body.push(unit);
    else
      projects.push({
        name: split(unit, /:| [-–—] /g).find(({ text }, index) => index === 0 && text.length < 50),
        body: [unit],
      });
  }
  return projects;
}
