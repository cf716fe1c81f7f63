import type { Graph, Place, Way } from './graph.ts';

const HEADER = /^(?:graph|flowchart)(?:\s+(TD|TB|BT|LR|RL))?$/i;
/** These choose a look, which the theme has chosen already. */
const STYLING = /^(?:style|classDef|class|linkStyle|accTitle|accDescr)\b/;
const NODE =
  /^\s*([\p{L}\p{N}_]+(?:-[\p{L}\p{N}_]+)*)(?:([[({]{1,3}|>)[/\\]?("[^"]*"|[^\])}]*?)[/\\]?[\])}]{1,3})?(?::::[\w-]+)?\s*/u;
const LINK =
  /^(<?)(?:(?:--|==|-\.)(?![-=.>])\s*("[^"]*"|[^|]+?)\s*)?(-{2,}|={2,}|-?\.+-)(>?)\s*(?:\|([^|]*)\|)?/;
const STATEMENT = /(?:"[^"]*"|\[[^\]]*\]|\|[^|\n]*\||[^;\n])+/g;

const plain = (text = '') =>
  text
    .replace(/<br\s*\/?>|\\n/gi, ' ')
    .replace(/^\s*"`?|`?"\s*$/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/**
 * A plain Mermaid `graph` or `flowchart`. Where any of it would be lost, as a subgraph would, it gives
 * the statement that it can't read. For another kind of diagram it gives nothing.
 */
export function readMermaid(source: string): Graph | string | undefined {
  const [header = '', ...statements] = (source.replace(/^\s*%%.*/gm, '').match(STATEMENT) ?? [])
    .map((each) => each.trim())
    .filter(Boolean);
  const opening = HEADER.exec(header);
  if (!opening) return undefined;
  const places: Place[] = [];
  const ways: Way[] = [];
  const order = new Map<string, number>();

  for (const statement of statements.filter((each) => !STYLING.test(each))) {
    if (statement.length > 2000) return statement;
    let rest = statement;
    const take = (pattern: RegExp) => {
      const found = pattern.exec(rest);
      rest = rest.slice(found?.[0].length ?? 0);
      return found;
    };
    const takePlaces = (): number[] => {
      const [, id, bracket = '', label] = take(NODE) ?? [];
      if (id === undefined) return [];
      const index = order.get(id) ?? places.length;
      order.set(id, index);
      const shape = bracket.startsWith('{')
        ? 'decision'
        : bracket.startsWith('(')
          ? 'round'
          : 'box';
      if (bracket || !places[index]) places[index] = { name: plain(label) || id, shape };
      return [index, ...(take(/^&/) ? takePlaces() : [])];
    };
    for (let starts = takePlaces(); rest;) {
      const [, tail, within, shaft = '', head, after] = take(LINK) ?? [];
      const ends = takePlaces();
      if (!shaft || starts.length === 0 || ends.length === 0) return statement;
      const stroke = shaft.includes('.') ? 'dotted' : shaft.includes('=') ? 'thick' : undefined;
      const way = {
        label: plain(within ?? after),
        heads: `${tail}${head}`.length,
        stroke,
      } as const;
      ways.push(...starts.flatMap((from) => ends.map((to) => ({ from, to, ...way }))));
      starts = ends;
    }
  }
  const direction = (['BT', 'LR', 'RL'] as const).find(
    (each) => each === opening[1]?.toUpperCase(),
  );
  return places.length > 0
    ? { places, ways, isFlow: true, direction: direction ?? 'TB' }
    : undefined;
}
