import { createRequire } from 'node:module';
import { join } from 'node:path';
import fs from 'fs-extra';
import PDFDocument from 'pdfkit';
import { seeded } from '../chaos/applications.mjs';

export const pdfsIn = (folder) => fs.readdirSync(folder, { recursive: true }).filter((name) => /\.pdf$/i.test(name));

/** A comment after its end gives each copy other bytes, so that none is skipped as a duplicate. */
export function distinctCopies(folder, copies, inbox) {
  for (const name of pdfsIn(folder)) {
    const bytes = fs.readFileSync(join(folder, name));
    for (let copy = 0; copy < copies; copy++)
      fs.outputFileSync(join(inbox, `${copy}`, name), Buffer.concat([bytes, Buffer.from(copy ? `\n% ${copy}\n` : '')]));
  }
}

const fontNamed = (style) =>
  fs.readFileSync(createRequire(import.meta.url).resolve(`pdfjs-dist/standard_fonts/LiberationSans-${style}.ttf`));
const EMBEDDED = [fontNamed('Regular'), fontNamed('Bold')];
const STANDARD = ['Helvetica', 'Helvetica-Bold'];

const SYLLABLES = 'ba den fi gor hal is jo ka lem mi nor ol pra quin ru sa tor ul ve wen'.split(' ');
const TITLES = ['Data Analyst', 'Senior Data Analyst', 'Office Manager', 'Accountant', 'Teacher', 'Sales Associate'];
const VERBS = ['Built', 'Prepared', 'Reviewed', 'Automated', 'Presented', 'Maintained', 'Redesigned', 'Tested'];
const THINGS = [
  'weekly dashboards',
  'sales forecasts',
  'stock reports',
  'customer surveys',
  'data pipelines',
  'budgets',
];
const TOOLS = ['SQL', 'Excel', 'Python', 'Tableau', 'Power BI', 'Salesforce', 'Outlook', 'Word'];
const ENDS = ['which cut the time that it took', 'and trained the new staff in them', 'with the heads of each team'];
const DEGREES = ['B.S. in Statistics', 'B.A. in History', 'M.S. in Economics', 'Diploma in Catering'];

async function resumePdf(number, random) {
  const pick = (items) => items[Math.floor(random() * items.length)];
  const word = () => `${pick(SYLLABLES)}${pick(SYLLABLES)}${pick(SYLLABLES)}`.replace(/^./, (c) => c.toUpperCase());
  const deed = () => `${pick(VERBS)} ${pick(THINGS)} in ${pick(TOOLS)} for ${word()} and ${word()}, ${pick(ENDS)}.`;
  // One in four has no fonts of its own, and so has to be drawn.
  const [regular, bold] = number % 4 ? EMBEDDED : STANDARD;
  const document = new PDFDocument({ size: 'A4' }).registerFont('regular', regular).registerFont('bold', bold);
  const heading = (text, size = 13) =>
    document.moveDown().font('bold').fontSize(size).text(text).font('regular').fontSize(10);
  heading(`${word()} ${word()}`, 20).text(`applicant${number}@example.com`);
  heading('Summary').text([deed(), deed(), deed()].join(' '));
  heading('Experience');
  for (let [job, until] = [0, 2026]; job < 5; job++) {
    const from = until - pick([1, 2, 3, 4]);
    heading(`${pick(TITLES)}, ${word()} Mills Inc.`, 10).text(`Mar ${from} - ${job ? `Feb ${until}` : 'Present'}`);
    for (let line = 0; line < 9; line++) document.text(`• ${deed()}`);
    until = from;
  }
  heading('Education').text(`${pick(DEGREES)}, ${word()} College, 2004`);
  heading('Skills').text([pick(TOOLS), pick(TOOLS), pick(TOOLS)].join(', '));
  document.moveDown().text('Invented sample.').end();
  return Buffer.concat(await document.toArray());
}

/** Two-page resumes of invented people, the same on every run. */
export async function writeResumes(count, inbox) {
  const random = seeded(473);
  for (let number = 0; number < count; number++)
    fs.writeFileSync(join(inbox, `${number}.pdf`), await resumePdf(number, random));
}
