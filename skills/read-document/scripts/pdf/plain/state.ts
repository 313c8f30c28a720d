import { BLACK, type Colour } from '../../colour.js';
import { type Canvas, matrixOf, type Operators, times } from './canvas.js';
import { decline } from './not-plain.js';
import { asNumber } from './syntax.js';

const levelOf = (value: unknown) => Math.round(Math.min(1, Math.max(0, asNumber(value))) * 255);

function colourOf(operands: readonly unknown[], channels: number): Colour {
  if (operands.length !== channels) decline('an unusual colour');
  const first = levelOf(operands[0]);
  return channels === 1 ? [first, first, first] : [first, levelOf(operands[1]), levelOf(operands[2])];
}

function fillWith({ state, pen }: Canvas, colour: Colour, channels: number): void {
  state.fill = colour;
  state.fillChannels = channels;
  pen.setting = undefined;
}

function strokeWith({ state }: Canvas, colour: Colour, channels: number): void {
  state.stroke = colour;
  state.strokeChannels = channels;
}

function fillColour(canvas: Canvas, operands: readonly unknown[], channels = canvas.state.fillChannels): void {
  fillWith(canvas, colourOf(operands, channels), channels);
}

function strokeColour(canvas: Canvas, operands: readonly unknown[], channels = canvas.state.strokeChannels): void {
  strokeWith(canvas, colourOf(operands, channels), channels);
}

const withoutEffect = ['J', 'j', 'M', 'd', 'ri', 'i'].map((name) => [name, () => {}]);

export const STATE_OPERATORS: Operators = {
  ...Object.fromEntries(withoutEffect),
  cs: (canvas, operands) => fillWith(canvas, BLACK, canvas.resources.channels(operands[0])),
  CS: (canvas, operands) => strokeWith(canvas, BLACK, canvas.resources.channels(operands[0])),
  sc: fillColour,
  scn: fillColour,
  SC: strokeColour,
  SCN: strokeColour,
  g: (canvas, operands) => fillColour(canvas, operands, 1),
  G: (canvas, operands) => strokeColour(canvas, operands, 1),
  rg: (canvas, operands) => fillColour(canvas, operands, 3),
  RG: (canvas, operands) => strokeColour(canvas, operands, 3),
  q: ({ state, saved }) => saved.push({ ...state }),
  Q(canvas) {
    canvas.state = canvas.saved.pop() ?? decline('a state that was never saved');
    canvas.pen.setting = undefined;
  },
  cm({ state, pen }, operands) {
    state.matrix = times(matrixOf(operands), state.matrix);
    pen.setting = undefined;
  },
  w({ state }, operands) {
    state.lineWidth = asNumber(operands[0]);
  },
  gs({ resources, state }, operands) {
    state.lineWidth = resources.lineWidth(operands[0]) ?? state.lineWidth;
  },
};
