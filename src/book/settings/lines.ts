import { isMap, isNode, isPair, visit } from 'yaml';
import type { ParsedYaml } from '../../markdown/yaml.ts';

export type LineOf = (path: readonly PropertyKey[]) => number;

/** Finds a setting's line or, if it is not written, that of the nearest group round it. */
export function lineFinder({ document, lineAt }: ParsedYaml): LineOf {
  return function lineOf(path): number {
    const holder = document.getIn(path.slice(0, -1), true);
    const pair = isMap(holder) && holder.items.find(({ key }) => String(key) === path.at(-1));
    const node = pair ? pair.key : document.getIn(path, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  };
}

/** The line of each setting that is written, by a name such as `print.pages`. Lists are not entered. */
export function settingLines({ document, lineAt }: ParsedYaml): Record<string, number> {
  const lines: Record<string, number> = {};
  visit(document, {
    Seq: () => visit.SKIP,
    Pair(_, pair, above) {
      const name = [...above.filter(isPair), pair].map(({ key }) => String(key)).join('.');
      if (isNode(pair.key) && pair.key.range) lines[name] = lineAt(pair.key.range[0]);
    },
  });
  return lines;
}
