import { decodeText } from '../../../../domain/encoding.js';
import { type Paragraph, plainParagraph } from '../flow/blocks.js';
import { readFlow } from '../flow/index.js';
import { type Reader, Refusal } from '../reader.js';

type Fields = Record<string, unknown>;

/** By section: its heading, and the label under which each field of an entry is written out. */
const SECTIONS: Record<string, [heading: string, labels?: Record<string, string>]> = {
  work: ['Experience', { position: 'Position', name: 'Employer', company: 'Employer', location: 'Location' }],
  volunteer: ['Volunteering', { position: 'Position', organization: 'Employer' }],
  education: ['Education', { institution: 'Institution', studyType: 'Degree', area: 'Major' }],
  projects: ['Projects', { name: 'Project' }],
  skills: ['Skills'],
  certificates: ['Certificates'],
  languages: ['Languages'],
  awards: ['Awards'],
  publications: ['Publications'],
  interests: ['Interests'],
  references: ['References'],
};

const fieldsOf = (value: unknown): Fields => (typeof value === 'object' && value ? (value as Fields) : {});

function textsIn(value: unknown): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(textsIn);
  return value === undefined || value === '' ? [] : [String(value)];
}

function entryLines(entry: unknown, labels?: Record<string, string>): Paragraph[] {
  if (!labels) return [plainParagraph(textsIn(entry).join(', '), { bullet: true })];
  const { startDate, endDate, url: _, ...fields } = fieldsOf(entry);
  const [start, end] = [startDate, endDate].map((date) => textsIn(date)[0]?.slice(0, 7));
  const dates = start ? `${start} to ${end ?? 'Present'}` : end;
  const head = Object.entries(labels).flatMap(([key, label]) =>
    textsIn(fields[key]).map((text) => `${label}: ${text}`),
  );
  const rest = Object.entries(fields).flatMap(([key, value]) => (key in labels ? [] : textsIn(value)));
  return [
    plainParagraph(''),
    plainParagraph([...head, ...(dates ? [`Dates: ${dates}`] : [])].join('\t')),
    ...rest.map((text) => plainParagraph(text, { bullet: true })),
  ];
}

/** Writes a JSON Resume out as labelled lines, so that its quotes and checks work like any other resume's. */
export const readJsonResume: Reader = async (source) => {
  let data: Fields;
  try {
    data = fieldsOf(JSON.parse(decodeText(source.bytes)));
  } catch {
    throw new Refusal('corrupt', 'It starts like JSON, but is not valid JSON.');
  }
  if (!['basics', 'work', 'education'].some((key) => key in data))
    throw new Refusal('unsupported', 'It is JSON, but not in the JSON Resume format.');
  const { name, label, email, phone, url, location, profiles, summary } = fieldsOf(data.basics);
  const { city, region } = fieldsOf(location);
  const links = [url, ...Object.values(fieldsOf(profiles)).map((profile) => fieldsOf(profile).url)];
  const labelled = Object.entries({
    Name: name,
    Email: email,
    Phone: phone,
    Location: textsIn([city, region]).join(', '),
  });
  const section = (heading: string, lines: Paragraph[]) =>
    lines.length ? [plainParagraph(heading, { heading: true }), ...lines] : [];
  const body = [
    ...[
      ...labelled.flatMap(([key, value]) => textsIn(value).map((text) => `${key}: ${text}`)),
      ...textsIn([label, links]),
    ].map((text) => plainParagraph(text)),
    ...section(
      'Summary',
      textsIn(summary).map((text) => plainParagraph(text)),
    ),
    ...Object.entries(SECTIONS).flatMap(([key, [heading, labels]]) =>
      section(
        heading,
        Object.values(fieldsOf(data[key])).flatMap((entry) => entryLines(entry, labels)),
      ),
    ),
  ];
  return readFlow({ body }, 'JSON Resume reader', source);
};
