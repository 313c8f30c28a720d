// Writes a resume as a Word document.
import { packDocx, TEXT_WIDTH } from './docx-package.mjs';
import { blocksOf, inReadingOrder, outline } from './outline.mjs';

const DATE_COLUMN = 2500;
const COLUMNS = [DATE_COLUMN, TEXT_WIDTH - DATE_COLUMN];
const RIGHT_TAB = `<w:tabs><w:tab w:val="right" w:pos="${TEXT_WIDTH}"/></w:tabs>`;

const FORMATS = {
  name: { paragraph: '<w:pStyle w:val="Title"/>' },
  heading: { paragraph: '<w:pStyle w:val="Heading1"/>' },
  title: { paragraph: '<w:spacing w:before="140"/>', run: '<w:b/>' },
  date: { paragraph: '<w:spacing w:before="140"/>' },
  detail: { run: '<w:i/>' },
  bullet: { paragraph: '<w:pStyle w:val="ListParagraph"/><w:numPr><w:ilvl w:val="0"/><w:numId w:val="1"/></w:numPr>' },
  notice: { paragraph: '<w:spacing w:before="400"/>', run: '<w:i/><w:color w:val="666666"/><w:sz w:val="16"/>' },
};

const textXml = (text) => `<w:t xml:space="preserve">${text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</w:t>`;

function paragraphXml({ kind, text, right }) {
  const { paragraph = '', run = '' } = FORMATS[kind] ?? {};
  return [
    `<w:p><w:pPr>${right ? RIGHT_TAB : ''}${paragraph}</w:pPr>`,
    `<w:r><w:rPr>${run}</w:rPr>${textXml(text)}</w:r>`,
    right ? `<w:r><w:tab/>${textXml(right)}</w:r>` : '',
    '</w:p>',
  ].join('');
}

const paragraphs = (blocks) => blocks.map(paragraphXml).join('');

function cell(blocks, width, span = 1) {
  const properties = `<w:tcW w:w="${width}" w:type="dxa"/><w:gridSpan w:val="${span}"/>`;
  return `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraphs(blocks)}</w:tc>`;
}

/** An entry has its dates in the left cell and the rest in the right; anything else spans both. */
function row([first, ...rest]) {
  const cells =
    first.kind === 'title'
      ? cell([{ kind: 'date', text: first.right }], COLUMNS[0]) +
        cell([{ kind: 'title', text: first.text }, ...rest], COLUMNS[1])
      : cell([first, ...rest], TEXT_WIDTH, 2);
  return `<w:tr>${cells}</w:tr>`;
}

function tableXml(blocks) {
  const rows = [];
  for (const block of blocks) {
    if (block.kind === 'heading' || block.kind === 'title') rows.push([]);
    rows.at(-1).push(block);
  }
  return [
    `<w:tbl><w:tblPr><w:tblW w:w="${TEXT_WIDTH}" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr>`,
    `<w:tblGrid>${COLUMNS.map((width) => `<w:gridCol w:w="${width}"/>`).join('')}</w:tblGrid>`,
    ...rows.map(row),
    '</w:tbl>',
  ].join('');
}

export const plainDocx = (person) => packDocx(paragraphs(inReadingOrder(person)));

/** The name and contact details appear only in the page header, which many readers skip. */
export function headerDocx(person) {
  const { identity, contactLine, sections, notice } = outline(person);
  return packDocx(paragraphs([...blocksOf(sections), notice]), paragraphs([...identity, contactLine]));
}

export function tableDocx(person) {
  const { identity, contactLine, sections, notice } = outline(person);
  return packDocx(paragraphs([...identity, contactLine]) + tableXml(blocksOf(sections)) + paragraphs([notice]));
}
