import type { Nodes, Root } from 'hast';
import { eachElement } from '../../model/walk.ts';

const isMark = (node: Nodes | undefined) =>
  node?.type === 'element' &&
  node.tagName === 'sup' &&
  node.children.some((link) => link.type === 'element' && 'dataFootnoteRef' in link.properties);

/** Puts the chapter's slug in its footnotes' ids, since in print all chapters share one page. */
export function scopeFootnotes(tree: Root, slug: string): void {
  const scoped = (id: unknown) => `${slug}-${String(id).replace(/^#/, '').replaceAll('%', '')}`;
  eachElement(tree, (node, index, { children }) => {
    const { properties } = node;
    // Side by side, 1 and 2 would read as 12. No selector can tell that no words lie between them.
    if (isMark(node) && isMark(children[index - 1])) properties.className = ['further-note'];
    if ('dataFootnoteRef' in properties || 'dataFootnoteBackref' in properties) {
      properties.href = `#${scoped(properties.href)}`;
      properties.id &&= scoped(properties.id);
      delete properties.ariaDescribedBy;
    } else if ('dataFootnotes' in properties) {
      // The generated heading is English, whatever the book's language, and is no section of it.
      node.children = node.children.filter((c) => c.type === 'element' && c.tagName === 'ol');
      eachElement(node, ({ tagName, properties: note }) => {
        if (tagName === 'li') note.id &&= scoped(note.id);
      });
    }
  });
}
