import type { Root } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { spotAt } from '../blocks/parts/passage.ts';
import type { RenderContext } from '../model/context.ts';
import { isNamed } from '../model/elements.ts';
import { eachElement, SKIP } from '../model/walk.ts';
import { renderTree } from '../render/render.ts';

/** Lets each link to a term show the paragraph that defines it, without leaving the page. */
export function addDefinitions(tree: Root, context: RenderContext): void {
  eachElement(tree, (node, index, parent) => {
    if (node.tagName === 'svg' || 'dataUnreferenced' in node.properties) return SKIP;
    const definition = node.tagName === 'a' && definitionAt(String(node.properties.href), context);
    if (!definition) return undefined;
    const onward = context.book.settings.words.showInText;
    parent.children[index] = h(
      'rollfold-term',
      { dataDefinition: definition, dataOnward: onward },
      node,
    );
    return SKIP;
  });
}

function definitionAt(href: string, context: RenderContext): string | undefined {
  // A term under a heading of the same words has the heading's id with a count.
  const spot = [href, `${href}-1`]
    .map((address) => spotAt(address, context))
    .find((found) => found?.node.tagName === 'Term' && !found.node.properties.hidden);
  const holder = spot?.ancestors.findLast(
    (node) => node.type === 'element' && isNamed(node, /^(p|li|tr|dl)$/),
  );
  if (!holder) return undefined;
  const tree = renderTree({ type: 'root', children: holder.children }, context);
  eachElement(tree, (node, index, parent) => {
    if ('dataFootnoteRef' in node.properties) parent.children[index] = { type: 'text', value: '' };
  });
  return toString(tree).replace(/\s+/g, ' ').trim();
}
