// Writes a resume as a PDF, in the standard fonts that every reader has.
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import { blocksOf, inReadingOrder, outline } from './outline.mjs';

export const PAGE = { width: 612, height: 792 };
const MARGIN = 56;
const BULLET_INDENT = 14;
const BELOW_HEADING = 8;
const INK = '#1c1c1c';
const GREY = '#666666';

const FONTS = {
  Helvetica: { regular: 'Helvetica', bold: 'Helvetica-Bold', italic: 'Helvetica-Oblique' },
  Times: { regular: 'Times-Roman', bold: 'Times-Bold', italic: 'Times-Italic' },
};

/** `scale` multiplies the body size; `above` is the space before the block, in points. */
const STYLES = {
  name: { face: 'bold', scale: 2.1, above: 0, accented: true, centrable: true },
  label: { face: 'regular', scale: 1.15, above: 1, centrable: true },
  contact: { face: 'regular', scale: 0.95, above: 3, centrable: true },
  heading: { face: 'bold', scale: 1.15, above: 16, accented: true },
  title: { face: 'bold', scale: 1, above: 9 },
  role: { face: 'italic', scale: 1, above: 7 },
  detail: { face: 'italic', scale: 1, above: 3 },
  bullet: { face: 'regular', scale: 1, above: 3 },
  text: { face: 'regular', scale: 1, above: 5 },
  notice: { face: 'italic', scale: 0.8, above: 24, colour: GREY },
};

/** Runs `draw` on a new document. The date is fixed and the cipher (128-bit RC4) has no salt, so the bytes repeat. */
export function makePdf(draw, userPassword) {
  const doc = new PDFDocument({
    size: [PAGE.width, PAGE.height],
    margin: 0,
    bufferPages: true,
    pdfVersion: '1.5',
    userPassword,
    info: { CreationDate: new Date('2026-09-01T09:00:00Z') },
  });
  draw(doc);
  doc.end();
  return buffer(doc);
}

/** Sets blocks down a column. Returns strokes { page, y, draw }, so that a layout can choose the order of drawing. */
function setColumn(doc, blocks, look, { x, width, ink }) {
  let page = 0;
  let bottom = MARGIN;
  return blocks.map(({ kind, text, right }, index) => {
    const style = STYLES[kind];
    const indent = kind === 'bullet' ? BULLET_INDENT : 0;
    const options = { width: width - indent, lineGap: 2, align: look.centred && style.centrable ? 'center' : 'left' };
    const colour = ink ?? style.colour ?? (style.accented ? look.accent : INK);
    const useFace = (face) => doc.font(FONTS[look.font][face], look.size * style.scale);
    const height = useFace(style.face).heightOfString(text, options);
    const keptWithNext = kind === 'heading' || kind === 'title' ? 5 * look.size : 0;

    const above = blocks[index - 1]?.kind === 'heading' ? BELOW_HEADING : style.above;
    let y = index === 0 ? MARGIN : bottom + above;
    if (y + height + keptWithNext > PAGE.height - MARGIN) {
      page += 1;
      y = MARGIN;
    }
    bottom = y + height;

    const draw = () => {
      useFace(style.face).fillColor(colour);
      if (kind === 'bullet') doc.text('•', x + 3, y, { lineBreak: false });
      doc.text(text, x + indent, y, options);
      if (right) useFace('regular').text(right, x, y, { width, align: 'right' });
      if (kind === 'heading') doc.rect(x, y + height, width, 0.6).fill(colour);
    };
    return { page, y, draw };
  });
}

function drawStrokes(doc, strokes) {
  for (const { page, draw } of strokes) {
    if (page === doc.bufferedPageRange().count) doc.addPage();
    draw();
  }
}

function drawFooters(doc, { name, look }) {
  const { count } = doc.bufferedPageRange();
  for (let page = 0; page < count; page++) {
    doc.switchToPage(page);
    doc.font(FONTS[look.font].regular, 9).fillColor(GREY);
    doc.text(`${name} – Page ${page + 1} of ${count}`, 0, PAGE.height - 38, { width: PAGE.width, align: 'center' });
  }
}

function splitForSidebar(person) {
  const { identity, contactList, sections, notice } = outline(person);
  const inSidebar = ({ key }) => key === 'skills' || key === 'education';
  const contactHeading = { kind: 'heading', text: /[a-z]/.test(person.look.sections.work) ? 'Contact' : 'CONTACT' };
  return {
    side: [contactHeading, ...contactList, ...blocksOf(sections.filter(inSidebar))],
    main: [...identity, ...blocksOf(sections.filter((section) => !inSidebar(section))), notice],
  };
}

export function singleColumn(person) {
  return makePdf((doc) => {
    const column = { x: MARGIN, width: PAGE.width - 2 * MARGIN };
    drawStrokes(doc, setColumn(doc, inReadingOrder(person), person.look, column));
    if (person.look.footer) drawFooters(doc, person);
  }, person.look.password);
}

/** White on dark, and the whole sidebar comes before the name in the file. */
export function leftSidebar(person) {
  const { side, main } = splitForSidebar(person);
  return makePdf((doc) => {
    doc.rect(0, 0, 196, PAGE.height).fill(person.look.accent);
    drawStrokes(doc, setColumn(doc, side, person.look, { x: 26, width: 148, ink: '#ffffff' }));
    drawStrokes(doc, setColumn(doc, main, person.look, { x: 222, width: 350 }));
  });
}

/** Drawn row by row, so the order of text in the file mixes the two columns. */
export function rightSidebar(person) {
  const { side, main } = splitForSidebar(person);
  return makePdf((doc) => {
    const strokes = [
      ...setColumn(doc, main, person.look, { x: 46, width: 340 }),
      ...setColumn(doc, side, person.look, { x: 420, width: 152 }),
    ];
    strokes.sort((a, b) => a.page - b.page || a.y - b.y);
    drawStrokes(doc, strokes);
  });
}
