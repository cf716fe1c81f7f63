import type { Root } from 'hast';
import { eachElement } from '../../model/walk.ts';

/** Puts the chapter's slug in its footnotes' ids, since in print all chapters share one page. */
export function scopeFootnotes(tree: Root, slug: string): void {
  const scoped = (id: unknown) => `${slug}-${String(id).replace(/^#/, '').replaceAll('%', '')}`;
  eachElement(tree, (node) => {
    const { properties } = node;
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
