import type { Box } from '../../../../../domain/reading.js';
import type { Colour } from '../../colour.js';
import { around, bottomOf, rightOf } from '../../layout/piece.js';
import { type Canvas, type Matrix, noPath, type Operators } from './canvas.js';
import { decline } from './not-plain.js';
import { asNumber } from './syntax.js';

type Point = Canvas['path']['points'][number];

/** More than these make a drawing, or text in outlines. */
const MOST_MARKS = 1000;

const onPage = (m: Matrix, x: number, y: number): Point => [x * m[0] + y * m[2] + m[4], x * m[1] + y * m[3] + m[5]];

function cornersOf(matrix: Matrix, x: number, y: number, width: number, height: number): Point[] {
  const [right, top] = [x + width, y + height];
  return [onPage(matrix, x, y), onPage(matrix, right, y), onPage(matrix, right, top), onPage(matrix, x, top)];
}

function boxAround(points: readonly Point[], margin = 0): Box {
  return around(points.map(([x, y]) => ({ x: x - margin, y: y - margin, width: 2 * margin, height: 2 * margin })));
}

function isRectangle({ points, parts, curved }: Canvas['path']): boolean {
  if (parts !== 1 || curved || points.length < 4 || points.length > 5) return false;
  // Each side runs along one axis, and the next along the other. A fifth point returns to the first.
  const [a, b, c, d, e = a] = points as [Point, Point, Point, Point, Point?];
  const runs = (one: 0 | 1, other: 0 | 1) =>
    a[one] === b[one] && b[other] === c[other] && c[one] === d[one] && d[other] === a[other];
  return e[0] === a[0] && e[1] === a[1] && (runs(0, 1) || runs(1, 0));
}

function overlapOf(a: Box, b: Box): Box {
  const [x, y] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  return { x, y, width: Math.min(rightOf(a), rightOf(b)) - x, height: Math.min(bottomOf(a), bottomOf(b)) - y };
}

function mark({ marks, words }: Canvas, box: Box, colour?: Colour): void {
  if (marks.push({ box, colour, over: words.length }) > MOST_MARKS) decline('a drawing');
}

function extend({ state, path }: Canvas, operands: readonly unknown[]): void {
  for (let at = 0; at < operands.length; at += 2)
    path.points.push(onPage(state.matrix, asNumber(operands[at]), asNumber(operands[at + 1])));
}

function curve(canvas: Canvas, operands: readonly unknown[]): void {
  canvas.path.curved = true;
  extend(canvas, operands);
}

function clip({ path }: Canvas): void {
  path.clips = true;
}

const painter =
  (fills: boolean, strokes: boolean): Operators[string] =>
  (canvas) => {
    const { state, path } = canvas;
    canvas.path = noPath();
    if (path.clips) state.clip = state.clip && isRectangle(path) ? overlapOf(state.clip, boxAround(path.points)) : null;
    if (!path.points.length) return;
    const [a, b, c, d] = state.matrix;
    const thickness = Math.abs(state.lineWidth) * Math.max(Math.hypot(a, b), Math.hypot(c, d));
    if (fills) mark(canvas, boxAround(path.points), state.fill);
    // A pointed corner can reach out five times as far as the line is thick.
    const reach = path.points.length === 2 || isRectangle(path) ? thickness / 2 : thickness * 5;
    if (strokes) mark(canvas, boxAround(path.points, reach), state.stroke);
  };

const [fill, stroke, both] = [painter(true, false), painter(false, true), painter(true, true)];

export const SHAPE_OPERATORS: Operators = {
  m(canvas, operands) {
    canvas.path.parts++;
    extend(canvas, operands);
  },
  l: extend,
  c: curve,
  v: curve,
  y: curve,
  h: () => {},
  re({ state, path }, [x, y, width, height]) {
    path.parts++;
    path.points.push(...cornersOf(state.matrix, asNumber(x), asNumber(y), asNumber(width), asNumber(height)));
  },
  W: clip,
  'W*': clip,
  n: painter(false, false),
  f: fill,
  'f*': fill,
  S: stroke,
  s: stroke,
  B: both,
  'B*': both,
  b: both,
  'b*': both,
  Do(canvas, [name]) {
    if (!canvas.resources.isPicture(name)) decline('a page within the page');
    mark(canvas, boxAround(cornersOf(canvas.state.matrix, 0, 0, 1, 1)));
  },
};
