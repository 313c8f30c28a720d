import type { Box } from '../../../../../domain/reading.js';
import type { Colour } from '../../colour.js';
import type { Ink, PdfWord } from '../words.js';
import type { Font } from './font.js';
import type { Resources } from './resources.js';
import { asNumber } from './syntax.js';

/** x' = a x + c y + e, y' = b x + d y + f. */
export type Matrix = readonly [a: number, b: number, c: number, d: number, e: number, f: number];

export const IDENTITY: Matrix = [1, 0, 0, 1, 0, 0];

export function matrixOf(operands: readonly unknown[]): Matrix {
  const at = (index: number) => asNumber(operands[index]);
  return [at(0), at(1), at(2), at(3), at(4), at(5)];
}

/** First `m`, then `n`. */
export function times(m: Matrix, n: Matrix): Matrix {
  return [
    m[0] * n[0] + m[1] * n[2],
    m[0] * n[1] + m[1] * n[3],
    m[2] * n[0] + m[3] * n[2],
    m[2] * n[1] + m[3] * n[3],
    m[4] * n[0] + m[5] * n[2] + n[4],
    m[4] * n[1] + m[5] * n[3] + n[5],
  ];
}

/** What a page's content can save and restore. */
export interface State {
  /** To the upright page, with the origin at its top left corner. */
  matrix: Matrix;
  /** Null if it is not a rectangle. */
  clip: Box | null;
  fill: Colour;
  fillChannels: number;
  stroke: Colour;
  strokeChannels: number;
  lineWidth: number;
  font?: Font;
  fontSize: number;
  characterSpacing: number;
  wordSpacing: number;
  stretch: number;
  leading: number;
  rise: number;
}

/** Anything on a page that is not text. */
export interface Mark {
  box: Box;
  /** Absent for a picture. */
  colour?: Colour;
  /** The number of words that were begun before it. */
  over: number;
}

/** Where text is being set. */
export interface Pen {
  /** From text space to the space of `State.matrix`. */
  matrix: Matrix;
  /** In text space: where the line began, and how far the pen has come from there. */
  x: number;
  y: number;
  advance: number;
  /** What follows from the state and the matrix. Whatever changes either of them drops it. */
  setting?: { toPage: Matrix; ink: Ink };
  /** Of the character at hand, on the page. */
  letter: Box;
  /** A space has been set since the last character. */
  parted: boolean;
}

/** A page while its content is followed. */
export interface Canvas {
  resources: Resources;
  state: State;
  saved: State[];
  pen: Pen;
  /** The corners and control points of the path under way, on the page. */
  path: { points: [x: number, y: number][]; parts: number; curved: boolean; clips: boolean };
  inks: { font: Font; slant: number; ink: Ink }[];
  words: PdfWord[];
  /** While the file says what the letters at hand stand for. */
  replacement?: { claimed: string; shown: string };
  /** The words that stand mostly outside of their frame. */
  clipped: Set<PdfWord>;
  marks: Mark[];
}

export type Drawing = Pick<Canvas, 'words' | 'clipped' | 'marks'>;

/** Each takes the operands that stand before it, and must not keep the list. */
export type Operators = Record<string, (canvas: Canvas, operands: readonly unknown[]) => void>;

export const noPath = (): Canvas['path'] => ({ points: [], parts: 0, curved: false, clips: false });
