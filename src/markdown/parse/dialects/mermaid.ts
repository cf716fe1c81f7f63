import { readMermaid } from '../../../blocks/maps/graph/mermaid.ts';
import type { Dialect } from './reader/dialect.ts';
import { container } from './reader/nodes.ts';

/** A plain flowchart is drawn. Any other diagram stays as code, with a message. */
export const mermaid: Dialect = {
  code: (node) =>
    node.lang === 'mermaid' && readMermaid(node.value)
      ? [container('point-map', {}, [{ ...node, lang: null }])]
      : undefined,
};
