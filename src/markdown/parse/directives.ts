import type { Root, RootContent } from 'mdast';
import { directiveFromMarkdown, type Directives } from 'mdast-util-directive';
import { toString } from 'mdast-util-to-string';
import { directive } from 'micromark-extension-directive';
import type { Construct, Extension } from 'micromark-util-types';
import type { Processor } from 'unified';
import type { VFile } from 'vfile';
import { blockNamed, BLOCKS, directiveName, isWordBlock } from '../../blocks/index.ts';
import { componentData, type Props } from './stand-ins.ts';
import { contentsClass } from '../resolve/contents.ts';
import { didYouMean, nearest, sourceOf, warn } from '../report.ts';
import { walk } from '../../model/walk.ts';

/** Boxes that other tools call admonitions or callouts. */
const asideKinds = new Set(
  'note tip info important warning caution danger example sidebar'.split(' '),
);

const colon = 58;

/** `:dice[2d6]` is a directive; `1:2`, `Note:this` and `Type:art` are never parsed as one. */
function syntax(): Extension {
  const { flow, text } = directive();
  const [inline] = [text?.[colon] ?? []].flat();
  if (!inline) throw new Error('The directive extension has no text construct.');
  const builtInOnly: Construct = {
    ...inline,
    tokenize(effects, ok, nok) {
      const accept: typeof ok = (code) => {
        const token = this.events.at(-1)?.[1];
        const [, name = '', opener] =
          (token && /^:([\w-]+)([[{])/.exec(this.sliceSerialize(token))) ?? [];
        const { content, fillable } = blockNamed(name) ?? {};
        // A place to write needs no label.
        const isBlock = opener === '{' ? fillable : content === 'words' || content === 'either';
        return isBlock ? ok(code) : nok(code);
      };
      return inline.tokenize.call(this, effects, accept, nok);
    },
  };
  return { flow, text: { [colon]: builtInOnly } };
}

/** Gives `.md` chapters the built-in components: `:::aside[Title]`, `::page-break`, `:dice[d6]`. */
export function remarkDirectives(this: Processor) {
  const data = this.data();
  (data.micromarkExtensions ??= []).push(syntax());
  (data.fromMarkdownExtensions ??= []).push(directiveFromMarkdown());

  return (tree: Root, file: VFile) => {
    walk(tree, (node, index, parent) => {
      if (
        node.type !== 'containerDirective' &&
        node.type !== 'leafDirective' &&
        node.type !== 'textDirective'
      ) {
        return;
      }
      const props: Props = {};
      for (const [key, value] of Object.entries(node.attributes ?? {})) props[key] = value ?? '';
      const kind = node.name.toLowerCase();
      const name = blockNamed(kind)?.name ?? (asideKinds.has(kind) ? 'Aside' : undefined);

      if (name && node.type === 'leafDirective' && BLOCKS.get(name)?.fillable) {
        const { position } = node;
        const children = [{ ...node, type: 'textDirective' as const }];
        parent.children[index] = { type: 'paragraph', children, position };
        return index;
      }

      if (name) {
        if (asideKinds.has(kind)) props.kind ??= kind;
        const prop = BLOCKS.get(name)?.label;
        // Round a table of its own, a Roller's label names no other, and is a caption.
        const isCaption =
          prop === 'table' && node.type === 'containerDirective' && node.children.length > 1;
        const label = prop && props[prop] === undefined && !isCaption && takeLabel(node);
        if (prop && label) props[prop] = label;
        node.data = componentData(name, props, node.type === 'textDirective' ? 'span' : 'div');
        return;
      }

      if (kind === 'contents' && node.type === 'leafDirective') {
        node.data = { hName: 'ul', hProperties: { className: [contentsClass] } };
        if (node.children.length === 0) return;
        // The list will replace its content, so a label goes above it.
        const { children, position } = node;
        parent.children.splice(index, 0, { type: 'paragraph', children, position });
        node.children = [];
        return index;
      }

      const fitting = [...BLOCKS.keys()].filter(
        (each) => node.type !== 'containerDirective' || !isWordBlock(each),
      );
      const names = fitting.map(directiveName);
      // `:::read aloud` is `read`, with a title.
      const [next] = /^\w+/.exec(toString(node.children[0])) ?? [];
      const joined = `${kind}-${next}`.toLowerCase();
      const isJoined = names.includes(joined);
      const instead = nearest(isJoined ? joined : kind, names);
      const hint = didYouMean(instead);
      const at = isJoined ? `${node.name} ${next}` : node.name;
      if (node.type === 'containerDirective') {
        // Pandoc's fenced divs take any name, so only a near miss is worth a message, and
        // not one that is written as a class.
        node.data = {
          hProperties: { id: node.attributes?.id ?? undefined, className: [node.name] },
        };
        if (hint && !node.attributes?.class?.includes(node.name)) {
          warn(file, 'directive-unknown', node, `\`:::${kind}\` is not built in.${hint}`, {
            subject: `:::${kind}`,
            at,
            instead,
          });
        }
      } else {
        const { position } = node;
        const value = sourceOf(file, node);
        parent.children[index] = {
          type: 'paragraph',
          children: [{ type: 'text', value }],
          position,
        };
        const reason = `\`::${kind}\` is not built in, so it is shown as text.${hint}`;
        warn(file, 'directive-unknown', node, reason, { subject: `::${kind}`, at, instead });
      }
    });
  };
}

/** Takes out a directive's label as plain words, unless part of it is hidden from some readers. */
function takeLabel(node: Directives): string {
  const [first] = node.children;
  const isLabel = first?.type === 'paragraph' && first.data?.directiveLabel;
  const count =
    node.type === 'containerDirective' ? Number(Boolean(isLabel)) : node.children.length;
  return node.children.slice(0, count).some(hides) ? '' : toString(node.children.splice(0, count));
}

const hides = (node: RootContent): boolean =>
  (node.type === 'textDirective' && blockNamed(node.name)?.shows !== undefined) ||
  ('children' in node && node.children.some(hides));
