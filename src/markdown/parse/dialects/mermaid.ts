import { readMermaid } from '../../../blocks/maps/graph/mermaid.ts';
import type { Dialect } from './reader/dialect.ts';
import { container } from './reader/nodes.ts';

/** A plain flowchart is drawn. Any other diagram stays as code, with a message. */
export const mermaid: Dialect = {
  code(node) {
    if (node.lang !== 'mermaid') return undefined;
    // Mermaid would not show its comments.
    node.value = node.value.replace(/^[ \t]*%%.*\n?/gm, '');
    return readMermaid(node.value)
      ? [container('point-map', {}, [{ ...node, lang: null }])]
      : undefined;
  },
};
