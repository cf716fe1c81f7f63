import { isMap, isNode } from 'yaml';
import type { parseYaml } from '../../markdown/yaml.ts';

export type LineOf = (path: readonly PropertyKey[]) => number;

/** Finds a setting's line or, if it is not written, that of the nearest group round it. */
export function lineFinder({ document, lineAt }: ReturnType<typeof parseYaml>): LineOf {
  return function lineOf(path): number {
    const holder = document.getIn(path.slice(0, -1), true);
    const pair = isMap(holder) && holder.items.find(({ key }) => String(key) === path.at(-1));
    const node = pair ? pair.key : document.getIn(path, true);
    if (isNode(node) && node.range) return lineAt(node.range[0]);
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  };
}
