import { type Element, isTag, type ParentNode } from 'domhandler';
import { parseDocument } from 'htmlparser2';
import { decodeText } from '../../../domain/encoding.js';

export type { Element };

/** Entities that a file declares for itself are never expanded. */
export function parseXml(bytes: Uint8Array): Element | undefined {
  return elementsIn(parseDocument(decodeText(bytes), { xmlMode: true }))[0];
}

export const localName = ({ name }: Element): string => name.slice(name.indexOf(':') + 1);

export function elementsIn(parent: ParentNode | undefined, name?: string): Element[] {
  return parent?.children.filter((node): node is Element => isTag(node) && (!name || localName(node) === name)) ?? [];
}

/** The first element down a path of names without prefixes. */
export function child(parent: ParentNode | undefined, ...path: string[]): Element | undefined {
  return path.reduce<ParentNode | undefined>((node, name) => elementsIn(node, name)[0], parent) as Element | undefined;
}

/** Every element of that name below `parent`, without those inside one another. */
export function descendants(parent: ParentNode | undefined, name: string): Element[] {
  return elementsIn(parent).flatMap((element) => (localName(element) === name ? element : descendants(element, name)));
}

export function attribute(element: Element | undefined, name: string): string | undefined {
  const attributes = element?.attribs ?? {};
  const key = name in attributes ? name : Object.keys(attributes).find((key) => key.endsWith(`:${name}`));
  return key && attributes[key];
}

const POINTS: Record<string, number> = { pt: 1, px: 0.75, in: 72, cm: 28.35, mm: 2.835, pc: 12 };

/** A length in points. A number without a unit counts in `unit` points. */
export function points(length: string | undefined, unit = 1): number | undefined {
  const [, amount, suffix] = /^\s*(-?(?:\d+\.?\d*|\.\d+))([a-z]{2})?\s*$/i.exec(length ?? '') ?? [];
  const factor = suffix ? POINTS[suffix.toLowerCase()] : unit;
  return amount && factor !== undefined ? Number(amount) * factor : undefined;
}
