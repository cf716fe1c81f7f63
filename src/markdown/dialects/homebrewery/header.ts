import type { Root } from 'mdast';
import type { VFile } from 'vfile';
import { z } from 'zod';
import { walk } from '../../../model/walk.ts';
import { lineOf, warn } from '../../report.ts';
import { parseYaml } from '../../yaml.ts';
import { tag } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';

const words = z.string().trim().min(1).optional().catch(undefined);
const metadata = z.object({ title: words, description: words }).catch({});

/** Takes the `metadata` and `css` fences that head a downloaded brew. */
export function remarkHeader() {
  return (tree: Root, file: VFile) => {
    for (let node; (node = tree.children[0])?.type === 'code'; tree.children.shift()) {
      if (node.lang === 'css') {
        const reason =
          "Homebrewery's CSS is left out, since it styles other pages than ours. Choose a `theme`, or write CSS for an edition.";
        if (node.value.replace(/\/\*[^]*?(\*\/|$)/g, '').trim()) notCarried(file, node, reason);
      } else if (node.lang === 'metadata') {
        const { document, fault } = parseYaml(node.value, {
          schema: 'failsafe',
          uniqueKeys: false,
        });
        if (fault)
          warn(
            file,
            'front-matter',
            lineOf(node) + fault.line,
            `${fault.reason} The metadata is ignored.`,
          );
        const { title, description } = metadata.parse(fault ? {} : document.toJS());
        if (title) file.data.matter = { title, ...file.data.matter };
        const reason =
          "The brew's description is not printed. Copy it to `blurb` in book.yaml, for the back cover.";
        if (description) notCarried(file, node, reason);
      } else break;
    }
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
