import { join } from 'node:path';
import fs from 'fs-extra';
import { marked } from 'marked';
import { packed } from './damage.mjs';

const ROOT = join(import.meta.dirname, '../..');
const [SAMPLES, FIXTURES] = [join(ROOT, 'samples/applications'), join(ROOT, 'tests/fixtures')];

/** The samples' own, with two more lines so that the fixtures and the Chinese samples have points to lose. */
export const POSTING = fs
  .readFileSync(join(ROOT, 'samples/posting.md'), 'utf8')
  .replace('## Benefits', '- Payroll experience\n- Experience with Excel\n\n$&');

const sample = (name) => fs.readFileSync(join(SAMPLES, name));
const filesIn = (folder) =>
  fs
    .readdirSync(folder)
    .filter((name) => fs.statSync(join(folder, name)).isFile())
    .sort()
    .map((name) => ({ name, bytes: fs.readFileSync(join(folder, name)) }));

function mailWith(attachments) {
  const part = (name) =>
    `--cut\nContent-Disposition: attachment; filename="${name}"\nContent-Type: application/octet-stream\nContent-Transfer-Encoding: base64\n\n${sample(name).toString('base64').replace(/.{76}/g, '$&\n')}\n`;
  return `From: sender@example.com\nTo: jobs@example.com\nMIME-Version: 1.0\nContent-Type: multipart/mixed; boundary=cut\n\n--cut\nContent-Type: text/plain\n\nSee attached.\n${attachments.map(part).join('')}--cut--\n`;
}

/** Formats that no sample has, or only with too little text to score. */
function derived() {
  const markdown = sample('kenji-watanabe.md').toString();
  const members = ['kenji-watanabe.md', 'Yusuf_Demirel_CV.docx'];
  const plain = markdown.replace(/^#+ |[*_]/gm, '');
  const paragraphs = plain.replace(/[^\n -~]/g, (sign) => `\\u${sign.charCodeAt(0)}?`).replaceAll('\n', '\\par\n');
  const work = [{ position: 'Data Analyst', name: 'Invented Inc.', startDate: '2019-03', summary: 'SQL and Python.' }];
  return Object.entries({
    'page.html': `<!doctype html><html><head><title>CV</title></head><body>${marked.parse(markdown, { breaks: true })}</body></html>`,
    'wordpad.rtf': `{\\rtf1\\ansi{\\fonttbl{\\f0 Arial;}}\n${paragraphs}}`,
    'writer.odt': packed({
      mimetype: Buffer.from('application/vnd.oasis.opendocument.text'),
      'content.xml': Buffer.from(
        `<office:document-content><office:body><office:text>${plain.replace(/.+/g, '<text:p>$&</text:p>')}</office:text></office:body></office:document-content>`,
      ),
    }),
    'resume.json': JSON.stringify({ basics: { name: 'Ada Quill' }, work }, null, 2),
    'export.zip': packed(Object.fromEntries(members.map((name) => [name, sample(name)]))),
    'mail.eml': mailWith(members),
  }).map(([name, content]) => ({ name, bytes: Buffer.from(content) }));
}

export const builtInOriginals = () => [
  ...filesIn(SAMPLES),
  ...filesIn(FIXTURES).filter(({ name }) => !/^README|\.fodt$/.test(name)),
  ...derived(),
];
