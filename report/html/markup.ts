import { escapeUTF8 } from 'entities';

/** Markup that is safe as it stands. Anything else that goes into a template is escaped. */
export interface Markup {
  readonly markup: string;
}

type Content = Markup | string | number | null | undefined | false | readonly Content[];

/** These reorder the text around them, so that a file name could pose as another. */
const DIRECTION_CONTROLS = /[\u202a-\u202e\u2066-\u2069]/g;

function render(content: Content): string {
  if (content === null || content === undefined || content === false) return '';
  if (typeof content !== 'object') return escapeUTF8(String(content).replace(DIRECTION_CONTROLS, ''));
  return 'markup' in content ? content.markup : content.map(render).join('');
}

const unindented = new WeakMap<TemplateStringsArray, string[]>();

export function html(template: TemplateStringsArray, ...contents: Content[]): Markup {
  const pieces = unindented.get(template) ?? template.map((piece) => piece.replace(/\n\s+/g, '\n'));
  unindented.set(template, pieces);
  return { markup: pieces.reduce((markup, piece, index) => markup + piece + render(contents[index]), '') };
}

/** A browser that runs scripts takes it for plain text, which costs next to nothing, until the page's script unpacks it. */
export const packed = (content: Content): Markup => html`<noscript>${content}</noscript>`;
