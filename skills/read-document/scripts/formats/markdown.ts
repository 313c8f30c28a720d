import { marked } from 'marked';
import { decodeText } from '../../../../domain/encoding.js';
import type { Reader } from '../reader.js';
import { readPage } from './html.js';

/** By way of HTML, since Markdown may hold HTML that hides text. */
export const readMarkdown: Reader = async (source) => {
  // People type one item to a line and expect the lines to stay; only a line that starts in lower case goes on.
  const text = decodeText(source.bytes)
    .replace(/\r\n?/g, '\n')
    .replace(/(?<=^[^#\n].{50,300}[^\s.])\n *(?=\p{Ll}+ )/gmu, ' ');
  return { ...readPage(marked.parse(text, { async: false, breaks: true }), source), reader: 'Markdown reader' };
};
