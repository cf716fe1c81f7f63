import { htmlTagNames } from 'html-tag-names';
import type { Html, Root, RootContent } from 'mdast';
import type { Processor } from 'unified';
import type { VFile } from 'vfile';
import { BLOCKS } from '../../blocks/index.ts';
import { lineOf, warn } from '../report.ts';
import { spelling } from './slips.ts';
import { walk } from '../../model/walk.ts';

const html = new Set(htmlTagNames);
const needsNoEnd =
  /^([bh]r|wbr|img|input|col|p|li|d[dt]|t[dhr]|t(head|body|foot)|div|[biu]|em|strong)$/;
const tagOrComment = /<!--[^]*?(?:-->|$)|<(\/?)([a-z][\w.:-]*)([^<>]*)/gi;
const holdsBlocks = /^(root|blockquote|listItem|containerDirective|footnoteDefinition)$/;

/**
 * Keeps as text what only looks like a tag: `<name>`, and `<title>` or `<object>` with no end,
 * which an HTML parser would drop along with all that follows.
 */
export function remarkPseudoTags(this: Processor) {
  return (tree: Root, file: VFile) => {
    const escape = escaper(file);
    walk(tree, (node, index, parent) => {
      if (node.type !== 'html') return;
      node.value = escape(node);
      if (!holdsBlocks.test(parent.type)) return;

      // A block that began with no real tag is Markdown after all, as is kramdown's `markdown="1"`.
      const [opening] =
        /^\s*(?:(?=&lt;)|<[^<>]*\smarkdown=[^<>]*>(?=\s*[^\s<]))/.exec(node.value) ?? [];
      if (opening === undefined) return;
      const above = lineOf(node) - 1 + breaks(opening);
      const { children } = this.parse(
        '\n'.repeat(above) + node.value.slice(opening.length),
      ) as Root;
      const kept: RootContent[] = opening.trim() ? [{ ...node, value: opening }] : [];
      parent.children.splice(index, 1, ...kept, ...children);
      return index + kept.length;
    });
  };
}

const breaks = (text: string) => text.split('\n').length - 1;

function escaper(file: VFile): (node: Html) => string {
  const source = String(file).toLowerCase();
  const closed = new Set(source.match(/(?<=<\/)[a-z][\w-]*/g));
  // Inside `<svg>` and `<math>`, tags have names that HTML doesn't.
  let foreign = false;

  return (node) =>
    node.value.replace(
      tagOrComment,
      (tag, slash: string, name: string | undefined, rest: string, offset: number) => {
        const line = () => lineOf(node) + breaks(node.value.slice(0, offset));
        const asText = `&lt;${tag.slice(1)}`;
        if (!name) {
          if (tag.endsWith('-->')) return tag;
          const reason = '`<!--` is never closed, so what follows is shown. End it with `-->`.';
          warn(file, 'comment-unclosed', line(), reason, { subject: '<!--' });
          return asText;
        }

        const lower = name.toLowerCase();
        if (lower === 'svg' || lower === 'math') foreign = !slash && closed.has(lower);
        const meant = closed.has(lower) || /=|\/$/.test(rest);
        if (BLOCKS.has(name) || (/^[A-Z][a-z]/.test(name) && meant && !html.has(lower))) {
          if (!slash)
            warn(file, 'component-in-md', line(), componentAdvice(name), {
              subject: `<${name}>`,
              at: name,
            });
          return asText;
        }
        return foreign || (html.has(lower) && (meant || needsNoEnd.test(lower))) ? tag : asText;
      },
    );
}

function componentAdvice(name: string): string {
  const block = BLOCKS.get(name);
  const instead = block ? `Write ${spelling(block)}, or rename` : 'Rename';
  return `\`<${name}>\` is a component, and a .md chapter shows it as text. ${instead} the file to .mdx.`;
}
