import { z } from 'zod';
import type { Anomaly } from '../../../domain/flag.js';
import { groupedBy } from '../../../domain/groups.js';
import { likeness } from '../../../domain/sketch.js';
import type { Applicant, Reference, SkillRun } from '../../../domain/skill.js';
import { areCompatible } from './names.js';

const schema = z.strictObject({
  nearlyTheSame: z.number().min(0.5).max(1),
  mostNamesToAContact: z.int().positive(),
  nicknames: z.array(z.string().transform((forms) => forms.toLowerCase().split(' '))),
});
const LIKENESS: Reference<z.infer<typeof schema>> = { skill: 'compare-resumes', file: 'likeness.yaml', schema };

export const references: Reference[] = [LIKENESS];

/** Only documents that share a key are ever compared. */
function bucketsOf(documents: readonly Applicant[], keysOf: (document: Applicant) => string[]): Applicant[][] {
  const keyed = documents.flatMap((document) => keysOf(document).map((key) => ({ key, document })));
  const buckets = [...groupedBy(keyed, ({ key }) => key).values()].filter(({ length }) => length > 1);
  return buckets.map((bucket) => bucket.map(({ document }) => document));
}

/** The last nine digits, so that a number matches with or without its country's code. */
const contactKeys = ({ email, phone }: Applicant) =>
  [email?.toLowerCase(), phone?.replace(/\D/g, '').slice(-9)].flatMap((key) => key || []);

const BAND = 3;
const bandKeys = ({ sketch }: Applicant) =>
  sketch.flatMap((_, at) => (at % BAND ? [] : `${at}:${sketch.slice(at, at + BAND)}`));
/** In a bucket that a common template has filled, each document is held against this many of the first. */
const MOST_COMPARED = 20;

export const run: SkillRun<'compare-resumes'> = ({ documents: given }, context) => {
  const { nearlyTheSame, mostNamesToAContact, nicknames } = context.reference(LIKENESS);
  const documents = given.toSorted((a, b) => (a.file < b.file ? -1 : Number(a.file > b.file)));
  const people = new Map(documents.map((document) => [document, [document]]));
  const personOf = (document: Applicant) => people.get(document) as Applicant[];
  const suspects = new Map<Applicant, { anomaly: Anomaly; other: string }>();
  const suspect = (document: Applicant, other: Applicant, reason: string) => {
    if (document.isResume && other.isResume && personOf(document) !== personOf(other) && !suspects.has(document))
      suspects.set(document, { anomaly: { kind: 'possible-duplicate', reason }, other: other.id });
  };

  const contacts = bucketsOf(documents, contactKeys).map((bucket) => {
    const names: Applicant[] = [];
    for (const document of bucket) {
      const twin = names.find((other) =>
        personOf(other).every(({ name }) =>
          personOf(document).every((own) => areCompatible(name, own.name, nicknames)),
        ),
      );
      if (!twin) names.push(document);
      const together = twin ? [...new Set([...personOf(twin), ...personOf(document)])] : [];
      for (const member of together) people.set(member, together);
    }
    return names;
  });
  for (const [first, ...others] of contacts.filter(({ length }) => length <= mostNamesToAContact)) {
    for (const other of others)
      suspect(
        other,
        first as Applicant,
        `It has the same e-mail address or phone number as ${first?.file}, but not the same name.`,
      );
  }
  for (const bucket of bucketsOf(documents, bandKeys)) {
    bucket.forEach((document, index) => {
      const twin = bucket
        .slice(0, Math.min(index, MOST_COMPARED))
        .find((other) => likeness(document.sketch, other.sketch) >= nearlyTheSame);
      if (twin) suspect(document, twin, `It has nearly the same text as ${twin.file}.`);
    });
  }

  const groups = [...new Set(people.values())].filter(({ length }) => length > 1);
  const versions = groups.flatMap((group) => {
    const [first, ...later] = group.filter(({ isResume }) => isResume);
    const anomaly = {
      kind: 'possible-duplicate',
      variant: 'same-person',
      key: 'same-person',
      reason: `It has the same name and contact details as ${first?.file}.`,
    };
    return later.map(({ id }) => ({ id, anomaly }));
  });
  return {
    people: groups.map((group) => group.map(({ id }) => id)),
    anomalies: [...versions, ...[...suspects].map(([{ id }, found]) => ({ id, ...found }))],
  };
};
