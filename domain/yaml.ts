import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from 'yaml';
import type { z } from 'zod';
import { decodeText } from './encoding.js';
import { UsageError } from './errors.js';

/** Word processors and Chinese keyboards turn YAML's own punctuation into look-alikes. */
function plainPunctuation(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/^```(ya?ml)?[ \t]*$/gm, '')
    .replace(/^[ \t\u00a0\u3000]+/gm, (indent) => indent.replace(/\u00a0/g, ' ').replace(/[\t\u3000]/g, '  '))
    .replace(/^( *)[–—•](?=\s)/gm, '$1-')
    .replace(/^( *-)\u00a0/gm, '$1 ')
    .replace(/^( *(?:- +)?\w+)(?:：|:\u00a0) */gm, '$1: ');
}

/** Takes curly quotes off values, and keeps numbers as typed where text is wanted (the password 007 is not 7). */
function asTyped(document: Document, textKeys: readonly string[]): void {
  visit(document, {
    Scalar(key, node, ancestors) {
      if (node.type !== 'PLAIN' || key === 'key') return;
      const owner = ancestors.findLast((ancestor) => 'key' in ancestor);
      const wantsText = owner && 'key' in owner && textKeys.includes(String(owner.key));
      if (wantsText && node.source) node.value = node.source;
      if (typeof node.value === 'string') node.value = node.value.replace(/^[“‘]([^“”]*)[”’]$/, '$1');
    },
  });
}

function offsetOf(document: Document, issue: z.core.$ZodIssue): number {
  for (let path = issue.path; ; path = path.slice(0, -1)) {
    const node = path.length ? document.getIn(path, true) : document.contents;
    if (issue.code === 'unrecognized_keys' && isMap(node)) {
      const stray = node.items.find(({ key }) => isScalar(key) && String(key.value) === issue.keys[0])?.key;
      if (isNode(stray)) return stray.range?.[0] ?? 0;
    }
    if (isNode(node)) return node.range?.[0] ?? 0;
    if (!path.length) return 0;
  }
}

/** Reads a YAML file that a person wrote. A mistake is a UsageError that names the line, and never shows a value. */
export function parseYaml<Value>(
  source: Uint8Array | string,
  schema: z.ZodType<Value>,
  { name, textKeys = [] }: { name: string; textKeys?: readonly string[] },
): Value {
  const lineCounter = new LineCounter();
  const text = plainPunctuation(typeof source === 'string' ? source : decodeText(source));
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const mistake = (offset: number, what: string) =>
    new UsageError(`${name}, line ${lineCounter.linePos(offset).line}: ${what}.`);

  const broken = document.errors[0] ?? document.warnings[0];
  if (broken) {
    const what = broken.code.toLowerCase().replaceAll('_', ' ');
    throw mistake(
      broken.pos[0],
      `not valid YAML (${what}). Check the indentation, and put quotes around text with signs`,
    );
  }
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) throw mistake(alias.range?.[0] ?? 0, 'put quotes around text that starts with *');
    },
  });
  asTyped(document, textKeys);
  const parsed = schema.safeParse(document.toJS() ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues as [z.core.$ZodIssue];
  const field = issue.path.filter((step) => typeof step === 'string').join('.');
  throw mistake(offsetOf(document, issue), `${field && `${field}: `}${issue.message.replace(/^Invalid input: /, '')}`);
}
