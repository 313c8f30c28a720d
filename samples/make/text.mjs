// Writes a resume as plain text or Markdown.
import { inReadingOrder } from './outline.mjs';

const PLAIN = {
  heading: (text) => `\n\n${text}`,
  title: (text) => `\n${text}`,
  bullet: (text) => `  * ${text}`,
  notice: (text) => `\n${text}`,
};

const MARKDOWN = {
  name: (text) => `# ${text}\n`,
  heading: (text) => `\n## ${text}\n`,
  title: (text) => `\n### ${text}\n`,
  detail: (text) => `*${text}*\n`,
  bullet: (text) => `- ${text}`,
  text: (text) => `${text}\n`,
  notice: (text) => `\n_${text}_`,
};

function write(person, marks) {
  const lines = inReadingOrder(person).map(({ kind, text, right }) => {
    const line = right ? `${text}, ${right}` : text;
    return marks[kind]?.(line) ?? line;
  });
  return Buffer.from(`${lines.join('\n').replace(/\n{3,}/g, '\n\n')}\n`);
}

export const plainText = (person) => write(person, PLAIN);
export const markdown = (person) => write(person, MARKDOWN);
