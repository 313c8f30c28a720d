import { type Document, isMap, isNode, isPair, isScalar, LineCounter, parseDocument, Scalar, visit } from 'yaml';
import type { z } from 'zod';
import { decodeText } from './encoding.js';
import { UsageError } from './errors.js';

const QUOTED = /^["“”„‘]([^"“”]*)["“”’]$/;

/** What to write, where a value is of the wrong type. */
const ADVICE: Record<string, string> = {
  number: 'write a plain number, such as 3 or 2.5',
  int: 'write a whole number, such as 3',
  boolean: 'write true or false',
  array: 'write a list, as [one, another] or as lines that start with a dash and a space',
  object: 'write each entry as "name: value", with a space after the colon',
};

function ownerOf(ancestors: readonly unknown[]): string {
  return String(ancestors.findLast(isPair)?.key ?? '');
}

/** Word processors and Chinese keyboards turn YAML's own punctuation into look-alikes. */
function plainPunctuation(text: string): string {
  return text
    .replace(/\r\n?/g, '\n')
    .replace(/^```(ya?ml)?[ \t]*$/gm, '')
    .replace(/^[ \t\u00a0\u3000]+/gm, (indent) => indent.replace(/\u00a0/g, ' ').replace(/[\t\u3000]/g, '  '))
    .replace(/^( *)[–—•](?=\s)/gm, '$1-')
    .replace(/^( *-)\u00a0/gm, '$1 ')
    .replace(/^( *(?:- +)?\w+)(?:：|:\u00a0) */gm, '$1: ')
    .replace(
      /^( *(?:- +)?\w+: +| *- +)[“”„]([^“”\n]*(?:: | #)[^“”\n]*)[“”] *$/gm,
      (_, key, text) => key + JSON.stringify(text),
    );
}

/** Chinese keyboards and spreadsheets' habits part the items of `[a, b]` with other signs. A password may hold them. */
function splitLists(document: Document): void {
  visit(document, {
    Seq(_, list, ancestors) {
      if (!list.flow || ownerOf(ancestors) === 'passwords') return;
      list.items = list.items.flatMap((item) => {
        if (!isScalar(item) || item.type !== 'PLAIN' || !/[，、；;]/.test(item.source ?? '')) return item;
        const parts = (item.source?.match(/(?:["“][^"“”]*["”]|[^，、；;])+/g) ?? []).map((part) => part.trim());
        return parts
          .filter(Boolean)
          .map((part) => Object.assign(new Scalar(part.replace(QUOTED, '$1')), { range: item.range }));
      });
    },
  });
}

/** Takes curly quotes off values, and keeps numbers as typed where text is wanted (the password 007 is not 7). */
function asTyped(document: Document, textKeys: readonly string[]): void {
  visit(document, {
    Scalar(key, node, ancestors) {
      if (node.type !== 'PLAIN' || key === 'key') return;
      if (node.source && textKeys.includes(ownerOf(ancestors))) node.value = node.source;
      if (typeof node.value === 'string') node.value = node.value.replace(QUOTED, '$1');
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
      `not valid YAML (${what}). Check the indentation, put a space after each colon, and straight quotes around text with signs`,
    );
  }
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) throw mistake(alias.range?.[0] ?? 0, 'put quotes around text that starts with *');
    },
    Scalar(_, node, ancestors) {
      // In "licence #7" the number would be dropped as a comment.
      if (node.type === 'PLAIN' && /^\d/.test(node.comment ?? '') && textKeys.includes(ownerOf(ancestors)))
        throw mistake(node.range?.[0] ?? 0, 'put quotes around text with a # in it');
    },
  });
  splitLists(document);
  asTyped(document, textKeys);
  const parsed = schema.safeParse(document.toJS() ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues as [z.core.$ZodIssue];
  const field = issue.path.filter((step) => typeof step === 'string').join('.');
  const isStock = issue.code === 'invalid_type' && issue.message.startsWith('Invalid input: ');
  const what = (isStock && ADVICE[issue.expected]) || issue.message.replace(/^Invalid input: /, '');
  throw mistake(offsetOf(document, issue), `${field && `${field}: `}${what}`);
}
