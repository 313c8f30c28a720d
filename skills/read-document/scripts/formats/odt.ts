import { isTag, isText } from 'domhandler';
import { parseColour } from '../colour.js';
import { A4, type Block, type Frame, type Letters, type Paper, type Paragraph } from '../flow/blocks.js';
import { readFlow } from '../flow/index.js';
import { withPictures } from '../flow/pictures.js';
import { HOW } from '../hidden.js';
import { type Reader, Refusal } from '../reader.js';
import { attribute, child, descendants, type Element, elementsIn, localName, points, xmlParts } from '../xml.js';
import { packageParts } from '../zip.js';

type Look = Omit<Letters, 'text'>;
/** A property of an element's style, or of a style that it inherits from. */
type Lookup = (element: Element, group: string, property: string) => string | undefined;

const SHAPES = /^(frame|custom-shape|rect|ellipse|polygon|path|g)$/;
const UNSHOWN = /^(annotation|tracked-changes|\w+-decls|forms|title|desc|enhanced-geometry|binary-data)$/;

function lookupIn(roots: readonly (Element | undefined)[]): Lookup {
  const all = roots.flatMap((root) => descendants(root, 'style'));
  const styles = new Map(all.map((style) => [attribute(style, 'name'), style]));
  return (element, group, property) => {
    let style = styles.get(attribute(element, 'style-name') ?? '');
    for (let depth = 0; style && depth < 20; depth++, style = styles.get(attribute(style, 'parent-style-name') ?? '')) {
      const value = attribute(child(style, `${group}-properties`), property);
      if (value) return value;
    }
    return undefined;
  };
}

function lookOf(element: Element, parent: Look, lookup: Lookup): Look {
  const text = (property: string) => lookup(element, 'text', property);
  const fill = ['text', 'paragraph', 'table-cell', 'table-row', 'table', 'section']
    .map((group) => lookup(element, group, 'background-color'))
    .find((value) => value?.startsWith('#'));
  const size = text('font-size');
  const hidden =
    text('display') === 'none' ||
    attribute(element, 'display') === 'none' ||
    attribute(element, 'is-hidden') === 'true';
  return {
    size: size?.endsWith('%') ? (parent.size * Number.parseFloat(size)) / 100 : (points(size) ?? parent.size),
    bold: text('font-weight') ? text('font-weight') !== 'normal' : parent.bold,
    italic: text('font-style') ? text('font-style') !== 'normal' : parent.italic,
    colour:
      text('use-window-font-color') === 'true' && !text('color')
        ? undefined
        : (parseColour(text('color')) ?? parent.colour),
    background: parseColour(fill) ?? parent.background,
    hidden: parent.hidden ?? (hidden ? HOW.marked : undefined),
  };
}

function walker(lookup: Lookup, links: string[]): (container: Element | undefined) => Block[] {
  function framesOf(shape: Element, look: Look, anchor = shape): Frame[] {
    if (localName(shape) === 'g') return elementsIn(shape).flatMap((member) => framesOf(member, look, anchor));
    const graphic = (property: string) => lookup(shape, 'graphic', property);
    const inner = child(shape, 'text-box');
    const length = (name: string) => points(attribute(shape, name) ?? attribute(inner, `min-${name}`));
    const origin = (axis: string) =>
      lookup(anchor, 'graphic', `${axis}-rel`) === 'page' || attribute(anchor, 'anchor-type') === 'page'
        ? 'page'
        : 'text';
    const plain =
      graphic('fill') === 'none'
        ? undefined
        : parseColour(graphic('fill-color') ?? graphic('background-color')?.replace('transparent', ''));
    const frame: Frame = {
      box: {
        x: length('x') ?? 0,
        y: length('y') ?? 0,
        width: length('width') ?? 300,
        height: Math.max(length('height') ?? 0, attribute(shape, 'height') ? 0 : 800),
      },
      from: [origin('horizontal'), origin('vertical')],
      blocks: blocksIn(inner ?? shape, { size: look.size, hidden: look.hidden }),
      fill: child(shape, 'image') || /gradient|bitmap/.test(graphic('fill') ?? '') ? 'picture' : plain,
      inline: attribute(anchor, 'anchor-type') === 'as-char',
      depth: Number(attribute(anchor, 'z-index')) || 0,
    };
    return [frame];
  }

  function paragraphOf(element: Element, outer: Look, bullet: boolean): Paragraph {
    const letters: Letters[] = [];
    const frames: Frame[] = [];
    function visit(node: Element, parent: Look): void {
      const [name, look] = [localName(node), lookOf(node, parent, lookup)];
      const sign = {
        tab: '\t',
        'line-break': '\n',
        s: ' '.repeat(Math.min(Math.abs(Number(attribute(node, 'c')) || 1), 200)),
      }[name];
      if (name === 'a') links.push(attribute(node, 'href') ?? '');
      if (typeof sign === 'string') letters.push({ ...look, text: sign });
      else if (SHAPES.test(name)) frames.push(...framesOf(node, look));
      else if (!UNSHOWN.test(name)) {
        for (const inner of node.children) {
          if (isText(inner)) letters.push({ ...look, text: inner.data.replace(/[ \t\r\n]+/g, ' ') });
          else if (isTag(inner)) visit(inner, look);
        }
      }
    }
    visit(element, outer);
    const setting = (property: string) => lookup(element, 'paragraph', property);
    const spacing = {
      before: points(setting('margin-top')),
      after: points(setting('margin-bottom')),
      indent: points(setting('margin-left')),
      align: setting('text-align'),
    };
    return {
      letters,
      frames,
      bullet,
      spacing,
      heading: localName(element) === 'h',
      newPage: setting('break-before') === 'page',
    };
  }

  function blocksIn(container: Element | undefined, outer: Look, bullet = false): Block[] {
    return elementsIn(container).flatMap((element): Block | Block[] => {
      const name = localName(element);
      if (name === 'p' || name === 'h') return paragraphOf(element, outer, bullet);
      if (SHAPES.test(name)) return { letters: [], frames: framesOf(element, outer) };
      const look = lookOf(element, outer, lookup);
      if (name === 'table-row')
        return {
          cells: elementsIn(element, 'table-cell').map((cell) => ({
            blocks: blocksIn(cell, lookOf(cell, look, lookup)),
          })),
        };
      return UNSHOWN.test(name) ? [] : blocksIn(element, look, name === 'list-item');
    });
  }

  return (container) => blocksIn(container, { size: 12 });
}

function paperOf(styles: Element | undefined): Paper {
  const layout = descendants(styles, 'page-layout-properties').find((properties) =>
    attribute(properties, 'page-width'),
  );
  const length = (name: string, fallback: number) => points(attribute(layout, name)) || fallback;
  const [left, right, top, bottom] = ['left', 'right', 'top', 'bottom'].map((side) => length(`margin-${side}`, 57)) as [
    number,
    number,
    number,
    number,
  ];
  return {
    width: length('page-width', A4.width),
    height: length('page-height', A4.height),
    left,
    right,
    top,
    bottom,
    colour: parseColour(attribute(layout, 'background-color')),
  };
}

export const readOdt: Reader = async (source) => {
  const files = await packageParts(source);
  const { part, damage } = xmlParts(files);
  const [manifest, content, styles] = ['META-INF/manifest.xml', 'content.xml', 'styles.xml'].map(part);
  if (descendants(manifest, 'encryption-data').length)
    throw new Refusal('encrypted', 'It is an OpenDocument file that needs a password.', 'no-password');
  const text = child(content, 'body', 'text');
  if (!text) throw new Refusal('corrupt', 'The OpenDocument file has lost its main text.');
  const links: string[] = [];
  const [headers, footers] = ['header', 'footer'].map((name) =>
    [name, `${name}-first`].flatMap((tag) => descendants(styles, tag)).flatMap(walker(lookupIn([styles]), links)),
  );
  const body = walker(lookupIn([styles, content]), links)(text);
  const pictures = descendants(text, 'image').flatMap((image) => files.get(attribute(image, 'href') ?? '') ?? []);
  return withPictures(
    readFlow(
      { body, headers, footers, links, paper: paperOf(styles), anomalies: damage() },
      'OpenDocument reader',
      source,
    ),
    pictures,
    source,
  );
};
