import type { ElementContent, Properties, Root } from 'hast';
import { fromHtml } from 'hast-util-from-html';
import { blockNode } from '../blocks/block.ts';
import { eachElement } from '../model/walk.ts';

/**
 * The tags round a block's content in the HTML that an `.mdx` chapter gives. Only a `template` may
 * stand anywhere and hold anything, even among a table's rows.
 */
export function blockTags(name: string, props: object): [open: string, close: string] {
  const json = JSON.stringify(props).replaceAll('&', '&amp;').replaceAll("'", '&#39;');
  return [`<template data-rollfold-block="${name}" data-props='${json}'>`, '</template>'];
}

/** What an `.mdx` chapter gave when it ran, as the same kind of tree that an `.md` chapter is. */
export function parseMdxOutput(html: string): Root {
  const tree = fromHtml(html, { fragment: true });
  restoreBlocks(tree);
  return tree;
}

function restoreBlocks(tree: Root): void {
  eachElement(tree, (node, index, parent) => {
    if (node.content) restoreBlocks(node.content);
    const { dataRollfoldBlock: name, dataProps } = node.properties;
    if (typeof name !== 'string') return;
    const children = (node.content ?? node).children as ElementContent[];
    const props = JSON.parse(String(dataProps)) as Properties;
    parent.children[index] = blockNode(name, props, children);
  });
}
