import type { Element, ElementContent, Parents, Root, RootContent } from 'hast';
import { h } from 'hastscript';
import type { VFile } from 'vfile';
import { BLOCKS } from '../../blocks/index.ts';
import { isHeading } from '../../model/elements.ts';
import { eachElement, isSpace, SKIP, walk } from '../../model/walk.ts';
import { cut } from '../cut/index.ts';
import { withoutCode } from '../parse/dialects/reader/dialect.ts';
import { linesOf } from '../places.ts';
import { lineOf } from '../report.ts';
import { joinPartedLists } from './lists.ts';
import { isSecretName } from './names.ts';
import { isPart, markPartSecret, secretOf } from './passages.ts';
import { checkPlans } from './plans.ts';
import { checkSecretHeadings, checkSecretMarks, reportSlip } from './slips.ts';
import { hiddenBy, hides } from './styles.ts';

/** A `<style>`, or the `css` fence at the head of a brew. */
const STYLE = /<style[^<>]*>([^]*?)<\/style>/gi;
const BREW_STYLE = /^\s*(?:```metadata\n[^]*?\n```\s*)?```css\n([^]*?)\n```/;

/** Gives `hidden` to all that styles hide. A `.md` chapter's styles are about to be removed. */
export function markUnseen(tree: Root, file: VFile): void {
  eachElement(tree, ({ properties }) => {
    if (hides(properties.style)) Object.assign(properties, { hidden: true, style: undefined });
  });
  const source = String(file);
  const tags = /<style/i.test(source) ? [...withoutCode(source).matchAll(STYLE)] : [];
  const css = [BREW_STYLE.exec(source), ...tags].map((match) => match?.[1] ?? '').join('\n');
  const isHidden = hiddenBy(css, [tree]);
  eachElement(tree, (node) => void (isHidden(node) && (node.properties.hidden = true)));
}

/**
 * What another tool hides stays hidden. What it would show to nobody is cut, as a comment is, and
 * what it marks as secret becomes a `Secret`.
 */
export function rehypeHidden() {
  return (tree: Root, file: VFile) => {
    checkSecretMarks(tree, file);
    eachElement(tree, (node, index, parent) => {
      if (hides(node.properties.style)) node.properties.hidden = true;
      const isSecret = takeSecretName(node);
      if (isSecret || isUnseen(node)) checkEnd(node, file);
      if (!isSecret || isUnseen(node)) return;
      makeSecret(node, index, parent);
      return index;
    });
    let hasUnseen = false;
    walk(tree, (node) => (isUnseen(node) ? ((hasUnseen = true), SKIP) : undefined));
    if (hasUnseen) cut(tree, isUnseen);
    checkSecretHeadings(tree, file);
    checkPlans(tree, file);
    joinPartedLists(tree, file);
  };
}

function isUnseen(node: RootContent): boolean {
  if (node.type === 'element')
    return Boolean(node.properties.hidden) && !BLOCKS.get(node.tagName)?.props.hidden;
  if (node.type !== 'mdxJsxFlowElement' && node.type !== 'mdxJsxTextElement') return false;
  // A component may mean something else by its props, and code may show what it hid.
  return (
    /^[a-z]/.test(node.name ?? '') &&
    node.attributes.some((attribute) => {
      if (attribute.type !== 'mdxJsxAttribute') return false;
      const { name, value } = attribute;
      const written = typeof value === 'string' ? value : (value?.value ?? 'true');
      if (name === 'hidden') return written === 'true';
      return name === 'style' && hides(written.replace(/["']/g, ''));
    })
  );
}

/** Whether a class or a kind marks it as secret. The mark is taken off. */
function takeSecretName({ tagName, properties }: Element): boolean {
  if (tagName === 'Aside' && isSecretName(String(properties.kind))) return true;
  const classes = [properties.className ?? []].flat().map(String);
  // Foundry's journals keep the class on a secret that the players have been shown.
  if (!classes.some(isSecretName) || classes.includes('revealed')) return false;
  const others = classes.filter((name) => !isSecretName(name));
  properties.className = others.length > 0 ? others : undefined;
  return true;
}

/** A tag with no end, or a box with nothing indented under it, may not cover what was meant. */
function checkEnd(node: Element, file: VFile): void {
  const { tagName, children, position } = node;
  const lines = linesOf(file).slice(lineOf(node) - 1, position?.end.line);
  const [first = ''] = lines;
  if (tagName === 'Aside' && children.every(isSpace) && !/\[!.*\][+-]? *\S/.test(first)) {
    reportSlip(
      file,
      node,
      'This box is empty, so what follows it is not hidden. Put the words inside it.',
    );
  }
  const typed = lines.join('\n').toLowerCase();
  const count = (tag: string) => typed.split(new RegExp(`${tag}[\\s>]`)).length;
  const isEndless = /^(br|hr|img|input|li|d[dt]|t[dhr]|t(head|body|foot))$/.test(tagName);
  if (isEndless || !new RegExp(`<${tagName}\\s[^<>]*[^/]>`).test(first.toLowerCase())) return;
  if (count(`</${tagName}`) >= count(`<${tagName}`)) return;
  // Tags that stand round it on its first line don't count against it.
  if (lines.length === 1 && count(`</${tagName}`) > 1) return;
  const reason = `This hidden \`<${tagName}>\` has no \`</${tagName}>\` where it ends, so what it covers is in doubt. Close it, or use \`:::secret\` and \`:::\`.`;
  reportSlip(file, node, reason, `<${tagName}`);
}

function makeSecret(node: Element, index: number, parent: Parents): void {
  const { tagName, properties, children } = node;
  const siblings = parent.children as ElementContent[];
  if (isPart(node)) {
    markPartSecret(node);
  } else if (/^h[1-6]$/.test(tagName)) {
    // As in Pandoc, a heading's class is its section's.
    const ends = (next: ElementContent, at: number) =>
      at > index &&
      next.type === 'element' &&
      ((isHeading(next) && next.tagName <= tagName) || 'dataFootnotes' in next.properties);
    const end = siblings.findIndex(ends);
    const section = siblings.splice(index, (end < 0 ? siblings.length : end) - index);
    siblings.splice(index, 0, secretOf(node, section));
  } else if (tagName === 'Aside' && isSecretName(String(properties.kind))) {
    const title = String(properties.title ?? '');
    const heading = title && !isSecretName(title) ? [h('p', h('strong', title))] : [];
    siblings[index] = secretOf(node, [...heading, ...children]);
  } else {
    const isBare = /^(div|section|span)$/.test(tagName) && !properties.className && !properties.id;
    siblings[index] = secretOf(node, isBare ? children : [node]);
  }
}
