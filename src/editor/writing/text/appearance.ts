import { syntaxTree } from '@codemirror/language';
import type { EditorState, Range } from '@codemirror/state';
import {
  Decoration,
  type DecorationSet,
  EditorView,
  ViewPlugin,
  type ViewUpdate,
} from '@codemirror/view';
import { diceIn } from '../../../tables/dice/mentions.ts';
import { blocksIn } from '../blocks/spans.ts';
import { LITERAL } from './language.ts';

/** An extension that decorates the lines in view, again whenever `isStale`. */
export const decorating = (
  make: (state: EditorState, from: number, to: number) => Iterable<Range<Decoration>>,
  {
    isStale,
    facet = EditorView.decorations,
  }: { isStale?: (update: ViewUpdate) => boolean; facet?: typeof EditorView.decorations } = {},
) =>
  ViewPlugin.define(
    (view) => {
      const draw = ({ state, viewport }: EditorView): DecorationSet =>
        Decoration.set([...make(state, viewport.from, viewport.to)], true);
      return {
        decorations: draw(view),
        update(update: ViewUpdate) {
          const isParsedOn = syntaxTree(update.startState) !== syntaxTree(update.state);
          if (update.docChanged || update.viewportChanged || isParsedOn || isStale?.(update)) {
            this.decorations = draw(update.view);
          }
        },
      };
    },
    {
      provide: (plugin) => facet.of((view) => view.plugin(plugin)?.decorations ?? Decoration.none),
    },
  );

export function* linesBetween({ doc }: EditorState, from: number, to: number) {
  if (from > to) return;
  for (let n = doc.lineAt(from).number; n <= doc.lineAt(to).number; n++) yield doc.line(n);
}

const LINE_CLASSES: [RegExp, string][] = [
  [/Heading1$/, 'line-title'],
  [/Heading2$/, 'line-heading'],
  [/Heading\d$/, 'line-subheading'],
  [/^Blockquote$/, 'line-quote'],
  [/^(FencedCode|CodeBlock|Frontmatter)$/, 'line-code'],
];

/** Sets headings large, and code in type whose letters line up. */
export const lineStyles = decorating((state, from, to) => {
  const ranges: Range<Decoration>[] = [];
  syntaxTree(state).iterate({
    from,
    to,
    enter(node) {
      const [, name] = LINE_CLASSES.find(([names]) => names.test(node.name)) ?? [];
      if (!name) return !/^(Paragraph|Table)$/.test(node.name);
      for (const line of linesBetween(
        state,
        Math.max(from, node.from),
        Math.min(to, node.to - 1),
      )) {
        ranges.push(Decoration.line({ class: name }).range(line.from));
      }
      return node.name === 'Blockquote';
    },
  });
  return ranges;
});

/** Draws a box round each block, so that its two ends can be seen to match. */
export const blockFrames = decorating(function* (state, from, to) {
  const shown = blocksIn(state).filter((span) => span.to >= from && span.from <= to);
  for (const line of linesBetween(state, from, to)) {
    const around = shown.filter((span) => span.from <= line.to && line.from <= span.to);
    const [outer] = around;
    if (!outer) continue;
    const classes = [
      'line-block',
      around.some(({ name }) => name === 'secret') && 'line-secret',
      outer.from >= line.from && 'line-first',
      outer.to <= line.to && 'line-last',
    ];
    const attributes = { style: `--depth: ${around.length}` };
    yield Decoration.line({ class: classes.filter(Boolean).join(' '), attributes }).range(
      line.from,
    );
  }
});

const dice = Decoration.mark({ class: 'is-dice' });

export const diceMarks = decorating(function* (state, from, to) {
  const tree = syntaxTree(state);
  for (const line of linesBetween(state, from, to)) {
    for (const { start, end } of diceIn(line.text)) {
      const { name } = tree.resolveInner(line.from + start, 1);
      if (LITERAL.test(name) || /^(CodeText|URL|Attributes|Literal)$/.test(name)) continue;
      yield dice.range(line.from + start, line.from + end);
    }
  }
});
