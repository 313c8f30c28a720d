// Words a person's resume as blocks that any format can draw: { kind, text, right? }.
// Kinds: name, label, contact, heading, title (an entry's first line), detail (its others), role (a job under a
// shared employer), bullet, text, notice.

const MONTHS = 'January February March April May June July August September October November December'.split(' ');

/** Keyed by how each style spells January 2020. */
const DATE_STYLES = {
  'Jan 2020': (year, month) => `${MONTHS[month - 1].slice(0, 3)} ${year}`,
  'Jan. 2020': (year, month) => `${MONTHS[month - 1].replace(/^(.{3}).{2,}/, '$1.')} ${year}`,
  'January 2020': (year, month) => `${MONTHS[month - 1]} ${year}`,
  '01/2020': (year, month) => `${month}/${year}`,
  '2020-01': (year, month) => `${year}-${month}`,
  2020.01: (year, month) => `${year}.${month}`,
  '2020年1月': (year, month) => `${year}年${Number(month)}月`,
  2020: (year) => year,
};

const WORDING = {
  en: {
    contact: ({ place, phone, email }) => [place, phone, email],
    notice: 'Invented sample: this person does not exist.',
  },
  zh: {
    contact: ({ place, phone, email }) => [`电话：${phone}`, `邮箱：${email}`, `意向城市：${place}`],
    notice: '虚构样本：此人并不存在。',
  },
};

const block = (kind, text, right) => ({ kind, text, right });

function spellDate(date, look) {
  const [year, month] = String(date).split('-');
  return month ? DATE_STYLES[look.dates](year, month) : year;
}

function spellPeriod({ from, to }, look) {
  const end = to ? spellDate(to, look) : look.current;
  return from ? `${spellDate(from, look)}${look.through}${end}` : end;
}

/** `rows` are templates such as ['{title}', '{dates}']; a row's second part is set flush right. */
function entryBlocks(entry, rows, look) {
  const values = { ...entry, dates: spellPeriod(entry, look) };
  const fill = (template) => template?.replace(/\{(\w+)\}/g, (_, key) => values[key]);
  return [
    ...rows.map(([left, right], row) => block(row === 0 ? 'title' : 'detail', fill(left), fill(right))),
    ...(entry.bullets ?? []).map((text) => block('bullet', text)),
  ];
}

/** Names each employer once, above the roles held there. */
function groupedJobBlocks(work, look) {
  return work.flatMap((job, index) => {
    const [role, ...rest] = entryBlocks(job, look.job, look);
    const employer = job.employer === work[index - 1]?.employer ? [] : [block('title', job.employer, job.place)];
    return [...employer, { ...role, kind: 'role' }, ...rest];
  });
}

const SECTION_BODIES = {
  summary: ({ summary }) => [block('text', summary)],
  work: ({ work, look }) =>
    look.grouped ? groupedJobBlocks(work, look) : work.flatMap((job) => entryBlocks(job, look.job, look)),
  education: ({ education, look }) => education.flatMap((school) => entryBlocks(school, look.school, look)),
  skills: ({ skills }) => skills.map((text) => block('text', text)),
  other: ({ other }) => other.map((text) => block('bullet', text)),
};

export function outline(person) {
  const wording = WORDING[person.look.language];
  const contacts = wording.contact(person);
  return {
    identity: [block('name', person.name), ...(person.label ? [block('label', person.label)] : [])],
    contactLine: block('contact', contacts.join('  |  ')),
    contactList: contacts.map((text) => block('text', text)),
    sections: Object.entries(person.look.sections).map(([key, heading]) => ({
      key,
      blocks: [block('heading', heading), ...SECTION_BODIES[key](person)],
    })),
    notice: block('notice', wording.notice),
  };
}

export const blocksOf = (sections) => sections.flatMap((section) => section.blocks);

/** The whole resume from top to bottom, for layouts with one column. */
export function inReadingOrder(person) {
  const { identity, contactLine, sections, notice } = outline(person);
  return [...identity, contactLine, ...blocksOf(sections), notice];
}
