import { contrast } from '../../colour.js';
import { bottomOf, holdsCentre, rightOf } from '../../layout/piece.js';
import { addCharacter, type Ink, setUpright } from '../words.js';
import { type Canvas, IDENTITY, type Matrix, matrixOf, type Operators, type Pen, times } from './canvas.js';
import type { Font } from './font.js';
import { decline } from './not-plain.js';
import { asBytes, asList, asNumber } from './syntax.js';

/** In ems. Where no space is set, a wider gap is one all the same. */
const NARROWEST_SPACE = 0.15;
/** In points. */
const [LEAST_SIZE, MOST_SIZE] = [4, 100];
const MOST_INKS = 200;

/** The same object for the same paint. */
function inkOf({ inks, state: { fill } }: Canvas, font: Font, size: number, slant: number): Ink {
  const known = inks.find(
    (each) => each.font === font && each.ink.size === size && each.slant === slant && !contrast(each.ink.colour, fill),
  );
  if (known) return known.ink;
  const ink = { size, colour: fill, opacity: 1, unpainted: false, outlined: false, direction: 0, ...font.face };
  return inks.push({ font, slant, ink }) > MOST_INKS ? decline('many kinds of type') : ink;
}

function settingOf(canvas: Canvas, font: Font): NonNullable<Pen['setting']> {
  const { state, pen } = canvas;
  const toPage = times(pen.matrix, state.matrix);
  const height = -toPage[3];
  const size = Math.round(height * state.fontSize * 10) / 10;
  const shape = (toPage[0] * state.stretch) / height;
  const upright = toPage[1] === 0 && Math.abs(toPage[2]) < height / 2 && shape > 0.5 && shape < 2;
  if (!upright || size < LEAST_SIZE || size > MOST_SIZE) decline('text that is turned, squeezed, tiny or huge');
  return { toPage, ink: inkOf(canvas, font, size, toPage[2]) };
}

function setLetter({ state, pen, words, clipped, replacement }: Canvas, text: string, ink: Ink): void {
  if (replacement) replacement.shown += text;
  const before = words[words.length - 1]?.box;
  const { letter } = pen;
  const gap = before ? letter.x - rightOf(before) : 0;
  const leaps = before !== undefined && Math.abs(bottomOf(before) - bottomOf(letter)) > ink.size / 2;
  const apart = leaps || gap > ink.size * NARROWEST_SPACE || gap < -ink.size * 1.5;
  const begun = addCharacter(words, text, letter, ink, pen.parted ? 'space' : apart ? 'gap' : undefined);
  if (!begun) return;
  const { clip } = state;
  if (!clip || Math.min(clip.width, clip.height) < ink.size * 0.7) decline('text in a shaped or narrow frame');
  // As with the pixels, a word that runs over an edge is seen if its first letter is.
  if (!holdsCentre(clip, letter)) clipped.add(begun);
}

function show(canvas: Canvas, bytes: string): void {
  const { state, pen } = canvas;
  const font = state.font ?? decline('text without a font');
  pen.setting ??= settingOf(canvas, font);
  const { toPage, ink } = pen.setting;
  setUpright(pen.letter, (pen.y + state.rise) * toPage[3] + toPage[5], ink);
  if (bytes.length % font.bytesPerCode) decline('half a character');
  for (let at = 0; at < bytes.length; at += font.bytesPerCode) {
    const code = font.bytesPerCode === 1 ? bytes.charCodeAt(at) : bytes.charCodeAt(at) * 256 + bytes.charCodeAt(at + 1);
    const glyph = font.glyphOf(code);
    const width = glyph.width * state.fontSize * state.stretch;
    pen.letter.x = (pen.x + pen.advance) * toPage[0] + (pen.y + state.rise) * toPage[2] + toPage[4];
    pen.letter.width = width * toPage[0];
    if (glyph.text) setLetter(canvas, glyph.text, ink);
    pen.parted = !glyph.text;
    const spacing = state.characterSpacing + (code === 0x20 && font.bytesPerCode === 1 ? state.wordSpacing : 0);
    pen.advance += width + spacing * state.stretch;
  }
}

function moveBy({ pen }: Canvas, x: number, y: number): void {
  pen.x += x;
  pen.y += y;
  pen.advance = 0;
}

function place({ pen }: Canvas, matrix: Matrix): void {
  pen.matrix = matrix;
  pen.setting = undefined;
  pen.x = pen.y = pen.advance = 0;
}

const setter =
  (name: 'characterSpacing' | 'wordSpacing' | 'leading' | 'rise'): Operators[string] =>
  ({ state }, operands) => {
    state[name] = asNumber(operands[0]);
  };

export const TEXT_OPERATORS: Operators = {
  BT: (canvas) => place(canvas, IDENTITY),
  ET: () => {},
  Tm: (canvas, operands) => place(canvas, matrixOf(operands)),
  Td: (canvas, operands) => moveBy(canvas, asNumber(operands[0]), asNumber(operands[1])),
  TD(canvas, [x, y]) {
    canvas.state.leading = -asNumber(y);
    moveBy(canvas, asNumber(x), asNumber(y));
  },
  'T*': (canvas) => moveBy(canvas, 0, -canvas.state.leading),
  Tc: setter('characterSpacing'),
  Tw: setter('wordSpacing'),
  TL: setter('leading'),
  Ts: setter('rise'),
  Tz({ state, pen }, [percent]) {
    state.stretch = asNumber(percent) / 100;
    pen.setting = undefined;
  },
  Tr: (_, [mode]) => mode === 0 || decline('text that is not simply filled'),
  Tf({ resources, state, pen }, operands) {
    state.font = resources.font(operands[0]);
    state.fontSize = asNumber(operands[1]);
    pen.setting = undefined;
  },
  Tj: (canvas, operands) => show(canvas, asBytes(operands[0])),
  TJ(canvas, [parts]) {
    const { state, pen } = canvas;
    for (const part of asList(parts)) {
      if (typeof part === 'number') pen.advance -= (part / 1000) * state.fontSize * state.stretch;
      else show(canvas, asBytes(part));
    }
  },
};
