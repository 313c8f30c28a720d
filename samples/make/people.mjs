// Loads the invented people, and says what a correct reading of each one's resume is.
import { join } from 'node:path';
import fs from 'fs-extra';
import { parse } from 'yaml';

const GROUPS = ['strong', 'middling', 'unrelated', 'chinese'];

const DEFAULT_LOOK = {
  language: 'en',
  font: 'Helvetica',
  size: 10.5,
  accent: '#111111',
  dates: 'Jan 2020',
  through: ' – ',
  current: 'Present',
  job: [['{title}', '{dates}'], ['{employer}, {place}']],
  school: [['{degree} in {field}', '{dates}'], ['{school}']],
  sections: { summary: 'Summary', work: 'Experience', education: 'Education', skills: 'Skills' },
};

export function loadPeople() {
  return GROUPS.flatMap((group) =>
    parse(fs.readFileSync(join(import.meta.dirname, 'people', `${group}.yaml`), 'utf8')),
  ).map((person) => ({ ...person, look: { ...DEFAULT_LOOK, ...person.look } }));
}

/** A subset of JSON Resume, with "present" as the end of a current job. */
export function truthOf({ name, email, phone, work, education }) {
  return {
    labels: 'source data',
    basics: { name, email, phone },
    work: work.map((job) => ({
      name: job.employer,
      position: job.title,
      startDate: String(job.from),
      endDate: String(job.to ?? 'present'),
    })),
    education: education.map(({ school, degree }) => ({ institution: school, studyType: degree })),
  };
}
