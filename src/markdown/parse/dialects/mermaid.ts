import { readMermaid } from '../../../blocks/maps/graph/mermaid.ts';
import type { Dialect } from './reader/dialect.ts';
import { container } from './reader/nodes.ts';
import { notCarried } from './reader/not-carried.ts';

/** A plain flowchart is drawn. Any other diagram stays as code, with a message. */
export const mermaid: Dialect = {
  code(node, { file, line }) {
    if (node.lang !== 'mermaid') return undefined;
    const typed = node.value;
    // Mermaid would not show its comments.
    node.value = node.value.replace(/^[ \t]*%%.*\n?/gm, '');
    const [chart, fence] = [readMermaid(node.value), { ...node, lang: null }];
    if (typeof chart !== 'string') return chart && [container('point-map', {}, [fence])];
    const [start = ''] = chart.split('\n');
    notCarried(
      file,
      line + typed.slice(0, typed.indexOf(start)).split('\n').length,
      `\`${start.slice(0, 40)}\` can't be drawn, so this flowchart is shown as typed. Give it only steps and arrows, as in \`A[Roll] -->|hit| B{Dead?}\`.`,
    );
    return [fence];
  },
};
