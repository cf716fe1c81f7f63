import type { Root, RootContent } from 'hast';
import { matches, selectAll } from 'hast-util-select';
import type { Declaration, Root as Sheet, Rule } from 'postcss';
import parseCss from 'postcss-safe-parser';
import { blockNamed } from '../../blocks/index.ts';

const HIDING =
  /(?:^|[;,{\s])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:opacity|font-size)\s*:\s*0(?:\.0*)?[a-z%]{0,3}|color\s*:\s*transparent)\s*(?:!important\s*)?(?=$|[;,}\s])/i;

/** True of CSS declarations that keep their element out of sight. */
export const hides = (style: unknown): boolean => typeof style === 'string' && HIDING.test(style);

/** What draws letters that have no colour, or brings in what starts out clear. */
const PAINTS = /clip|stroke|animation/;

/** The classes and ids of the element that a selector ends at. */
const subjectOf = (selector: string): string[] =>
  /[^\s>+~]*$/.exec(selector)?.[0].match(/[.#][^.#:[]+|\[.*?\]/g) ?? [];

/** The selectors of what a style sheet hides and never shows again, as it might on paper or under a pointer. */
function hidingSelectors(css: string): string[] {
  const sheet = parseCss(css) as Sheet;
  const hiding = new Map<string, Declaration>();
  sheet.walkDecls((declaration) => {
    const rule = declaration.parent as Rule;
    if (rule.type !== 'rule') return;
    const isPainted =
      declaration.prop !== 'display' &&
      rule.some((each) => 'prop' in each && PAINTS.test(each.prop));
    for (const selector of rule.selectors) {
      if (!hides(String(declaration)) || isPainted) {
        for (const [earlier, { prop }] of hiding) {
          const isSame = subjectOf(earlier).every((name) => subjectOf(selector).includes(name));
          if (isSame && prop === declaration.prop) hiding.delete(earlier);
        }
      } else if (rule.parent === sheet && subjectOf(selector).length > 0) {
        hiding.set(selector, declaration);
      }
    }
  });
  return [...hiding.keys()];
}

/** What stands round every chapter, here or in a brew. */
const WRAPPERS = /^(?:(?::root|html|body|main|article|\.chapter|\.page|\.phb)\s+)+/;

/** The class that a box will have. In a chapter's tree it has only its block's name. */
const BOX = /(?<=^|[\s>])(?:aside)?\.(aside|handout|read-aloud|stat-block)(?![\w-])/g;

/** A tag with its classes, id and kind. A selector with a state or a pseudo-element names no passage. */
const STEP =
  /^(?=.)(?:[a-z][a-z\d]*)?(?:[.#][\p{L}_][\p{L}\p{N}_-]*|\[kind=["']?[a-z][\w-]*["']?\])*$/iu;

/** Tells the nodes of these trees, or of copies of them, that a style sheet hides. */
export function hiddenBy(css: string, trees: Root[]): (node: RootContent) => boolean {
  const rules = hidingSelectors(css).flatMap((written) => {
    const selector = written
      .replace(WRAPPERS, '')
      .replace(BOX, (_, name: string) => blockNamed(name)?.name ?? '')
      .replaceAll('[data-kind', '[kind');
    const steps = selector.split(/\s*>\s*|\s+/);
    if (!steps.every((step) => STEP.test(step))) return [];
    const found = trees.flatMap((tree) => selectAll(selector, tree));
    // A copy has the place of its original, though what a dialect made may share one, or have none.
    const places = new Set(found.map(({ position }) => position));
    return found.length > 0 ? { last: steps.at(-1) ?? '', places } : [];
  });
  return (node) =>
    rules.some(({ last, places }) => places.has(node.position) && matches(last, node));
}
