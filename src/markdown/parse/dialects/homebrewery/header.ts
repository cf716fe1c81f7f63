import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { z } from 'zod';
import { walk } from '../../../../model/walk.ts';
import { lineOf, type Place, warn } from '../../../report.ts';
import { checkComments, parseYaml } from '../../../yaml.ts';
import { tag } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';

declare module 'vfile' {
  interface DataMap {
    /** What a brew says of itself. */
    description: string | undefined;
  }
}

const words = z.string().trim().min(1).optional().catch(undefined);
const metadata = z.object({ title: words, description: words }).catch({});

function reportCss(css: string, place: Place, file: VFile): void {
  const reason =
    "Homebrewery's CSS is left out, since it styles other pages than ours. Choose a `theme`, or write CSS for an edition.";
  if (css.replace(/\/\*[^]*?(\*\/|$)/g, '').trim()) notCarried(file, place, reason);
}

/** Takes the `metadata` and `css` fences that head a downloaded brew, and any `<style>`. */
export function remarkHeader() {
  return (tree: Root, file: VFile) => {
    for (let node; (node = tree.children[0])?.type === 'code'; tree.children.shift()) {
      if (node.lang === 'css') {
        reportCss(node.value, node, file);
      } else if (node.lang === 'metadata') {
        const parsed = parseYaml(node.value, { schema: 'failsafe', uniqueKeys: false });
        const { document, fault } = parsed;
        if (!fault) checkComments(file, parsed, lineOf(node), (key) => key === 'title');
        if (fault)
          warn(
            file,
            'front-matter',
            lineOf(node) + fault.line,
            `${fault.reason} The metadata is ignored.`,
          );
        const { title, description } = metadata.parse(fault ? {} : document.toJS());
        if (title) file.data.matter = { title, ...file.data.matter };
        file.data.description = description;
      } else break;
    }
    walk(tree, (node) => {
      if (node.type !== 'html') return;
      node.value = node.value.replace(/^\s*<style>([^]*?)<\/style>/i, (_, css: string) => {
        reportCss(css, node, file);
        return '';
      });
    });
  };
}

/** A link to `#p3` leads to what opens Homebrewery's third page. */
export function remarkPageAnchors() {
  return (tree: Root) => {
    const wanted = new Set<string>();
    walk(tree, (node) => void (node.type === 'link' && wanted.add(node.url)));
    let page = 1;
    let isMarked = false;
    walk(tree, (node) => {
      if (node.type === 'leafDirective' && node.name === 'page-break') {
        page++;
        isMarked = false;
      } else if (!isMarked && (node.type === 'heading' || node.type === 'paragraph')) {
        isMarked = true;
        if (wanted.has(`#p${page}`)) node.children.unshift(tag('a', [], { id: `p${page}` }));
      }
    });
  };
}
