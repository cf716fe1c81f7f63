import type { Element, Root } from 'hast';
import type { VFile } from 'vfile';
import { blockNode } from '../../blocks/block.ts';
import { BLOCKS } from '../../blocks/index.ts';
import { findAll } from '../../blocks/parts/elements.ts';
import { sha1Of } from '../../model/digest.ts';
import type { Source } from '../../model/source.ts';
import { eachElement } from '../../model/walk.ts';
import { inlineSvg } from './inline-svg.ts';
import { decode, type PathIndex } from './links/address.ts';
import { pictureExtension } from './pictures.ts';
import { warn } from '../report.ts';

/** In bytes. A larger drawing would make its page slow to open and to lay out. */
const LARGEST_SVG = 2 * 1024 * 1024;

/**
 * Turns a picture that a block names in a prop into its first child, so that later steps find it
 * like any other. A map's SVG becomes part of the tree, and its links are resolved with the rest.
 */
export function addBlockPictures(
  tree: Root,
  file: VFile,
  files: PathIndex<string>,
  source: Source,
): void {
  eachElement(tree, (node) => {
    const { tagName, properties, children, position } = node;
    const prop = BLOCKS.get(tagName)?.picture;
    if (!prop) return;
    const src = properties[prop];
    if (typeof src === 'string' && (prop === 'src' || pictureExtension.test(src))) {
      const { title, alt = title ?? tagName, credit } = properties;
      children.unshift({ ...blockNode('Art', { src, alt, credit, fromProp: true }), position });
    }
    if (tagName !== 'Map') return;

    const [picture] = findAll(children, /^(Art|img)$/);
    const name = files.find(decode(String(picture?.properties.src)), file.path);
    if (!picture || !name || !/\.svg$/i.test(name)) return;
    if (source.sizeOf(name) > LARGEST_SVG) {
      const reason = `\`${name}\` is over 2 MB, so it is shown as a plain picture, without its own links. Simplify it, or give the map pins.`;
      return void warn(file, 'map-picture', node, reason);
    }
    const drawing = inlineSvg(
      new TextDecoder().decode(source.read(name)),
      `svg-${sha1Of(name).slice(0, 6)}`,
    );
    if (!drawing) return;
    for (const loss of drawing.losses) warn(file, 'map-picture', node, `\`${name}\` ${loss}.`);
    putInPlace(drawing.svg, picture, node);
  });
}

function putInPlace(svg: Element, picture: Element, map: Element): void {
  Object.assign(svg.properties, { role: 'group', ariaLabel: picture.properties.alt });
  // Messages about its links cite the map's line.
  eachElement(svg, (part) => void (part.position = map.position));
  eachElement(map, (node, index, parent) => {
    if (node === picture) parent.children.splice(index, 1);
  });
  map.children = [
    svg,
    ...map.children.filter((node) => node.type !== 'element' || node.children.length > 0),
  ];
}
