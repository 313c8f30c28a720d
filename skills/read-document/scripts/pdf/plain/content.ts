import { BLACK } from '../../colour.js';
import { type Canvas, type Drawing, IDENTITY, noPath } from './canvas.js';
import { MARKING_OPERATORS } from './marked.js';
import { decline } from './not-plain.js';
import type { PlainPage } from './pages.js';
import type { Resources } from './resources.js';
import { SHAPE_OPERATORS } from './shapes.js';
import { STATE_OPERATORS } from './state.js';
import { type Value, valueFrom } from './syntax.js';
import { TEXT_OPERATORS } from './text.js';
import { nextToken } from './tokens.js';

/** The operators that take more than one operand, by how many. */
const OPERANDS = { 2: 'Td TD Tf m l d BDC', 3: 'sc scn SC SCN rg RG', 4: 're v y', 6: 'Tm cm c' };

const OPERATORS = new Map(
  Object.entries({ ...STATE_OPERATORS, ...SHAPE_OPERATORS, ...TEXT_OPERATORS, ...MARKING_OPERATORS }).map(
    ([name, apply]) => {
      const most = Object.entries(OPERANDS).find(([, names]) => names.split(' ').includes(name))?.[0] ?? 1;
      return [name, { apply, most: Number(most) }];
    },
  ),
);

function blankCanvas(page: PlainPage, resources: Resources): Canvas {
  const state: Canvas['state'] = {
    matrix: [1, 0, 0, -1, -page.left, page.top],
    clip: { x: 0, y: 0, width: page.width, height: page.height },
    fill: BLACK,
    fillChannels: 1,
    stroke: BLACK,
    strokeChannels: 1,
    lineWidth: 1,
    font: undefined,
    fontSize: 0,
    characterSpacing: 0,
    wordSpacing: 0,
    stretch: 1,
    leading: 0,
    rise: 0,
  };
  const letter = { x: 0, y: 0, width: 0, height: 0 };
  const pen = { matrix: IDENTITY, x: 0, y: 0, advance: 0, setting: undefined, letter, parted: false };
  return { resources, state, pen, saved: [], path: noPath(), inks: [], words: [], clipped: new Set(), marks: [] };
}

/** Follows a page's content to its words and other marks. Any operator that is not in the tables declines it. */
export function follow(page: PlainPage, resources: Resources): Drawing {
  const canvas = blankCanvas(page, resources);
  const cursor = { source: page.content(), at: 0 };
  const operands: Value[] = [];
  for (let token = nextToken(cursor); token !== undefined; token = nextToken(cursor)) {
    if (typeof token !== 'string') {
      operands.push(token);
      continue;
    }
    const operator = OPERATORS.get(token);
    if (operator) {
      // Viewers differ in which of too many operands they take.
      if (operands.length > operator.most) decline('too many operands');
      operator.apply(canvas, operands);
      while (operands.length) operands.pop();
    } else if (token[0] === '/') operands.push(token);
    else operands.push(token === '[' || token === '<<' ? valueFrom(token, cursor) : decline('an unusual operator'));
  }
  return canvas;
}
