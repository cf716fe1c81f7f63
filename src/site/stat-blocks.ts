import type { Element, Parents, Root } from 'hast';
import { h } from 'hastscript';
import { secondCopy } from '../blocks/parts/elements.ts';
import { blockNode } from '../blocks/block.ts';
import { isWithinCode, spotAt } from '../blocks/parts/passage.ts';
import type { RenderContext } from '../model/context.ts';
import { eachElement, SKIP } from '../model/walk.ts';
import { renderNodes } from '../render/render.ts';

/** Lets each link to a stat block show it, without leaving the page. The page carries each one once. */
export function addStatBlocks(tree: Root, context: RenderContext): void {
  const templates = new Map<string, Element>();

  function link(within: Parents): void {
    eachElement(within, (node, index, parent) => {
      if (node.content) link(node.content);
      // A catalogue would bring the whole bestiary with it.
      if (/^(svg|rollfold-catalogue)$/.test(node.tagName)) return SKIP;
      const href = String(node.properties.href);
      const template = node.tagName === 'a' && (templates.get(href) ?? templateFor(href, context));
      if (!template) return undefined;
      templates.set(href, template);
      const dataOnward = context.book.settings.words.showInText;
      parent.children[index] = h('rollfold-stat-link', { dataOnward }, node);
      return SKIP;
    });
  }

  link(tree);
  tree.children.push(...templates.values());
}

function templateFor(href: string, context: RenderContext): Element | undefined {
  const spot = spotAt(href, context);
  if (spot?.node.tagName !== 'StatBlock' || isWithinCode(spot.ancestors)) return undefined;
  const copy = secondCopy([spot.node]);
  const isSecret = spot.ancestors.some((outer) => 'tagName' in outer && outer.tagName === 'Secret');
  const label = isSecret ? [blockNode('Secret', {})] : [];
  return h('template.linked', { dataPlace: href }, renderNodes([...label, ...copy], context));
}
