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

export function html(template: TemplateStringsArray, ...contents: Content[]): Markup {
  return { markup: template.map((piece, index) => piece.replace(/\n\s+/g, '\n') + render(contents[index])).join('') };
}
