// Wraps WordprocessingML in the zip of parts that makes a DOCX: styles, list numbering and an optional page header.
import { strToU8, zipSync } from 'fflate';

const OPEN_XML = 'http://schemas.openxmlformats.org';
const RELATIONSHIPS = `${OPEN_XML}/officeDocument/2006/relationships`;
const NAMESPACES = `xmlns:w="${OPEN_XML}/wordprocessingml/2006/main" xmlns:r="${RELATIONSHIPS}"`;
const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';

// Zip stores local time, so a local date gives the same bytes in every time zone.
const MODIFIED = new Date(2026, 8, 1, 9);

/** In twentieths of a point: a Letter page less its margins. */
export const TEXT_WIDTH = 9840;

const style = (id, name, paragraph, run) =>
  `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/><w:basedOn w:val="Normal"/>` +
  `<w:pPr>${paragraph}</w:pPr><w:rPr>${run}</w:rPr></w:style>`;

const STYLES = [
  '<w:docDefaults><w:rPrDefault><w:rPr><w:rFonts w:ascii="Calibri" w:hAnsi="Calibri" w:eastAsia="Microsoft YaHei"/>',
  '<w:sz w:val="22"/><w:lang w:val="en-US" w:eastAsia="zh-CN"/></w:rPr></w:rPrDefault>',
  '<w:pPrDefault><w:pPr><w:spacing w:after="50"/></w:pPr></w:pPrDefault></w:docDefaults>',
  '<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/></w:style>',
  style('Title', 'Title', '', '<w:b/><w:sz w:val="44"/>'),
  style(
    'Heading1',
    'heading 1',
    '<w:keepNext/><w:spacing w:before="260" w:after="60"/><w:outlineLvl w:val="0"/>',
    '<w:b/><w:color w:val="2F5496"/><w:sz w:val="26"/>',
  ),
  style('ListParagraph', 'List Paragraph', '', ''),
].join('');

const NUMBERING = [
  '<w:abstractNum w:abstractNumId="0"><w:lvl w:ilvl="0"><w:start w:val="1"/><w:numFmt w:val="bullet"/>',
  '<w:lvlText w:val="•"/><w:lvlJc w:val="left"/><w:pPr><w:ind w:left="420" w:hanging="260"/></w:pPr></w:lvl>',
  '</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>',
].join('');

const root = (tag, content) => `<w:${tag} ${NAMESPACES}>${content}</w:${tag}>`;

function relationships(targets) {
  const links = targets.map(
    ([type, target]) => `<Relationship Id="${type}" Type="${RELATIONSHIPS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OPEN_XML}/package/2006/relationships">${links.join('')}</Relationships>`;
}

function contentTypes(parts) {
  const override = (part, type) =>
    `<Override PartName="/word/${part}.xml" ` +
    `ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.${type}+xml"/>`;
  return [
    `<Types xmlns="${OPEN_XML}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    override('document', 'document.main'),
    ...parts.map((part) => override(part, part)),
    '</Types>',
  ].join('');
}

export function packDocx(body, header) {
  const parts = {
    styles: root('styles', STYLES),
    numbering: root('numbering', NUMBERING),
    ...(header && { header: root('hdr', header) }),
  };
  const names = Object.keys(parts);
  const section = [
    header ? '<w:headerReference w:type="default" r:id="header"/>' : '',
    '<w:pgSz w:w="12240" w:h="15840"/>',
    '<w:pgMar w:top="1200" w:right="1200" w:bottom="1200" w:left="1200" w:header="720" w:footer="720" w:gutter="0"/>',
  ].join('');
  const files = [
    ['[Content_Types].xml', contentTypes(names)],
    ['_rels/.rels', relationships([['officeDocument', 'word/document.xml']])],
    ['word/document.xml', root('document', `<w:body>${body}<w:sectPr>${section}</w:sectPr></w:body>`)],
    ['word/_rels/document.xml.rels', relationships(names.map((name) => [name, `${name}.xml`]))],
    ...names.map((name) => [`word/${name}.xml`, parts[name]]),
  ];
  const entries = files.map(([path, xml]) => [path, strToU8(DECLARATION + xml)]);
  return zipSync(Object.fromEntries(entries), { mtime: MODIFIED });
}
