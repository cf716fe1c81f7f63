import path from 'pathe';
import { AtRule, type ChildNode, type Node, type Root } from 'postcss';
import parseCss from 'postcss-safe-parser';
import parseValue from 'postcss-value-parser';
import type { Sheet } from '../model/look.ts';
import { percentDecode } from '../model/percent.ts';
import { ArtError, findFile, type Home, isRemote, readTextIn } from '../pictures/locate.ts';

/** Takes a fault at a line of a style sheet, which is named by its path. */
export type SheetFault = (file: string, line: number, reason: string) => void;

interface Located {
  file: string;
  home: Home;
}

/** Sheets that each import the next twice would otherwise double without end. */
const MOST_IMPORTS = 200;

export const withAddresses = (css: string, urls: string[]): string =>
  css.replace(/rollfold-file:(\d+)/g, (whole, index: string) => urls[Number(index)] ?? whole);

/** Without comments or indents, since every page carries its look. Open brackets are closed. */
function compact(root: Root): string {
  root.walkComments((comment) => void comment.remove());
  // What is left before a declaration is a mark for some old browser, which keeps it from the rest.
  root.walk(({ raws }) => {
    Object.assign(raws, { before: String(raws.before ?? '').replace(/[^*_]/g, ''), after: '' });
  });
  Object.assign(root.raws, { after: '', semicolon: true });
  return root.toString().trim();
}

/** Reads a style sheet as one text, with the sheets that it imports and the files that it names. */
export function readSheet(start: Located, report: SheetFault): Pick<Sheet, 'css' | 'files'> {
  const files: string[] = [];
  let imports = 0;

  function read({ file, home }: Located, importers: string[]): Root {
    const root = parseCss(readTextIn(home, file), { map: false }) as Root;
    const fault = (node: Node, reason: string) =>
      report(file, node.source?.start?.line ?? 1, reason);
    const find = (address: string, node: Node) => {
      const name = isRemote(address) ? address : decode(address.replace(/[?#].*/s, ''));
      try {
        return findFile(
          name.replace(/^\/(?!\/)/, ''),
          home,
          name.startsWith('/') ? home.source.dir : path.dirname(file),
        );
      } catch (error) {
        if (!(error instanceof ArtError)) throw error;
        fault(node, `${error.message}.`);
        return undefined;
      }
    };

    root.walkDecls((declaration) => {
      if (!/(url|image-set)\(/i.test(declaration.value)) return;
      const value = parseAddresses(declaration.value);
      for (const address of addressesIn(value)) {
        const written = address.value;
        if (/^(#|$)/.test(written) || (isRemote(written) && !written.startsWith('npm:'))) continue;
        const found = find(written, declaration);
        const fragment = /#.*/s.exec(written)?.[0] ?? '';
        if (found) address.value = `rollfold-file:${files.push(found.file) - 1}${fragment}`;
      }
      declaration.value = parseValue.stringify(value.nodes);
    });

    const rules = root.nodes.filter((node) => node.type === 'atrule');
    for (const rule of rules.filter(({ name }) => /^(import|charset)$/i.test(name))) {
      const [target, ...conditions] = parseAddresses(rule.params).nodes;
      const address = (target?.type === 'function' ? target.nodes[0] : target)?.value ?? '';
      const found = /import/i.test(rule.name) && find(address, rule);
      const chain = [...importers, file];
      if (found && chain.includes(found.file)) {
        fault(rule, `\`${address}\` imports this sheet in turn. Remove one of the two imports.`);
      } else if (found && ++imports <= MOST_IMPORTS) {
        rule.before(underConditions([...read(found, chain).nodes], conditions));
      } else if (found && imports === MOST_IMPORTS + 1) {
        fault(
          rule,
          `A style sheet may have ${MOST_IMPORTS} imports in all. The rest are left out.`,
        );
      }
      rule.remove();
    }
    return root;
  }

  return { css: compact(read(start, [])), files };
}

/** The parser knows `url(` in lower case alone. */
const parseAddresses = (value: string) => parseValue(value.replace(/\burl\(/gi, 'url('));

/** An address may be written with CSS's escapes or a URL's. */
const decode = (address: string) => percentDecode(address.replace(/\\([^\w])/g, '$1'));

function addressesIn(value: parseValue.ParsedValue): parseValue.Node[] {
  const addresses: parseValue.Node[] = [];
  value.walk((node) => {
    if (node.type !== 'function') return;
    if (node.value === 'url') addresses.push(...node.nodes.slice(0, 1));
    if (/image-set$/i.test(node.value))
      addresses.push(...node.nodes.filter(({ type }) => type === 'string'));
  });
  return addresses;
}

/** Wraps imported rules in the import's `layer()`, `supports()` and media query. */
function underConditions(rules: ChildNode[], conditions: parseValue.Node[]): ChildNode[] {
  const named = conditions.filter(({ value }) => /^(layer|supports)$/i.test(value));
  const media = parseValue.stringify(conditions.filter((node) => !named.includes(node))).trim();
  const wrappers = named.map((node) => {
    const inside = node.type === 'function' ? parseValue.stringify(node.nodes) : '';
    return { name: node.value, params: /layer/i.test(node.value) ? inside : `(${inside})` };
  });
  if (media) wrappers.push({ name: 'media', params: media });
  return wrappers.reduce<ChildNode[]>((inner, rule) => [new AtRule(rule).append(inner)], rules);
}
