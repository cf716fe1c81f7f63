import {
  type Completion,
  type CompletionContext,
  type CompletionResult,
  type CompletionSource,
  insertCompletionText,
  startCompletion,
} from '@codemirror/autocomplete';
import type { EditorView } from '@codemirror/view';
import { h, render } from 'preact';
import { pipeline } from '../../pipeline/index.ts';
import { asAddress } from '../../state/addresses.ts';
import { isPicture } from '../../state/files.ts';
import { IconPicture } from '../icons/icon-dialog.tsx';
import { targetsIn } from '../links/targets.ts';
import { fileOf } from '../text/open-file.ts';
import { LITERAL, nodeAt } from '../text/language.ts';
import { attributeValue, readOpening } from './attributes.ts';
import { blockNamed, blocks } from './catalogue.ts';
import { insertBlock } from './insert.ts';
import { insertables } from './insertables.ts';
import { blocksAround } from './spans.ts';
import { filesFrom, valuesFor } from './values.ts';

/** A line on each side of the cursor. */
interface Typed {
  before: string;
  after: string;
  context: CompletionContext;
}

type Offer = (typed: Typed) => Promise<CompletionResult | null> | CompletionResult | null;

const source =
  (offer: Offer): CompletionSource =>
  (context) => {
    const { state, pos } = context;
    if (nodeAt(state, pos, LITERAL)) return null;
    const { from, to } = state.doc.lineAt(pos);
    return offer({ before: state.sliceDoc(from, pos), after: state.sliceDoc(pos, to), context });
  };

/** Takes out what was typed to ask for something, and then inserts that. */
const inPlaceOf =
  (start: number, insert: (view: EditorView) => unknown): Completion['apply'] =>
  (view, _, __, to) => {
    view.dispatch({ changes: { from: start, to } });
    insert(view);
  };

/** Writes a value, and goes on past the mark that closes it, adding that if need be. */
const closing =
  (value: string, mark: string): Completion['apply'] =>
  (view, _, from, to) => {
    const rest = view.state.sliceDoc(to, view.state.doc.lineAt(to).to);
    const end = rest.indexOf(mark);
    const isClosed = end >= 0 && !/[\s([]/.test(rest.slice(0, end));
    view.dispatch(
      insertCompletionText(view.state, value + mark, from, isClosed ? to + end + mark.length : to),
    );
  };

const afterSlash: Offer = ({ before, after, context: { pos } }) => {
  const [, typed] = /^\/([\p{L}\d -]*)$/u.exec(before) ?? [];
  if (typed === undefined || after.trim()) return null;
  const options = insertables().map(({ name, title, summary, insert }, index) => ({
    label: `${title} ${name}`,
    displayLabel: title,
    sortText: String(index).padStart(3),
    detail: summary,
    apply: inPlaceOf(pos - before.length, insert),
  }));
  return { from: pos - typed.length, options };
};

const blockNames: Offer = ({ before, after, context: { pos, state } }) => {
  const [whole, colons = '', typed = ''] =
    /(?:(?<=^\s*)(:{2,3})|(?<!\S):(?=[a-z]{2}))([\w-]*)$/.exec(before) ?? [];
  // Bare colons may be the end of a block.
  const mayClose =
    colons === ':::' &&
    blocksAround(state, pos).some(({ holds, opening }) => holds && opening.to < pos);
  if (whole === undefined || (!typed && (mayClose || colons === '::'))) return null;
  const isNamed = /^[\w-]*[[{]/.test(after);
  const options = blocks.value
    .filter(({ content }) =>
      colons ? content !== 'words' : content === 'words' || content === 'either',
    )
    .map((block): Completion => {
      const isRetyped = !colons && block.content === 'either';
      const sample = isRetyped ? [`:${block.name}[\${…}]`] : block.sample;
      const insert = (view: EditorView) => insertBlock(view, { ...block, sample });
      return {
        label: block.name,
        detail: block.summary,
        apply: isNamed ? undefined : inPlaceOf(pos - whole.length, insert),
      };
    });
  return { from: pos - typed.length, to: pos + (/^[\w-]*/.exec(after)?.[0].length ?? 0), options };
};

const MOST_ICONS = 12;

async function iconOptions(typed: string, from: number, mark: string): Promise<CompletionResult> {
  const found = await pipeline.findIcons(typed, MOST_ICONS).catch(() => []);
  const options = found.map(({ name, path }) => ({
    label: name,
    path,
    apply: mark ? closing(name, mark) : name,
  }));
  // The search forgives slips, which a filter by letters would not.
  return { from, options, filter: false };
}

const labels: Offer = ({ before, context: { pos, state } }) => {
  const [, name = '', typed = ''] = /:([\w-]+)\[([^\][]*)$/.exec(before) ?? [];
  const from = pos - typed.length;
  if (name === 'icon') return iconOptions(typed, from, ']');
  const { label = '' } = blockNamed(name) ?? {};
  const options = valuesFor(fileOf(state), name, label).map(({ value, title }) => ({
    label: value,
    detail: title,
    apply: closing(value, ']'),
  }));
  return options.length > 0 ? { from, options } : null;
};

/** Within the braces of a block, or of a picture. */
const IN_BRACES =
  /(?::([\w-]+)(?:\[.*\])?|!\[.*\]\([^)]*\))\{((?:"[^"]*"|[^"}])*?)(?:([\w-]+)=("[^"]*|[^\s"}]*)|(?<=[{\s])([\w-]*))$/;

const settings: Offer = ({ before, after, context: { pos, state } }) => {
  const [whole, name = 'art', earlier = '', prop, value = '', typed = ''] =
    (before.includes('{') && IN_BRACES.exec(before)) || [];
  const block = whole === undefined ? undefined : blockNamed(name);
  if (!block) return null;
  if (prop === 'icon') return iconOptions(value, pos - value.length, '');
  if (prop) {
    const isQuoted = value.startsWith('"');
    const options = valuesFor(fileOf(state), block.name, prop).map(({ value, title }) => ({
      label: value,
      detail: title,
      apply: isQuoted ? value : attributeValue(value),
    }));
    return { from: pos - value.length + Number(isQuoted), options };
  }
  const given = readOpening(`:x{${earlier} ${after.replace(/\}.*/, '')}}`).attributes;
  const options = block.props
    .filter((each) => !given.has(each.name) && each.name !== block.label)
    .map(({ name, expects, isFlag }): Completion => ({
      label: name,
      detail: isFlag ? undefined : expects.replaceAll('`', ''),
      apply(view, _, from, to) {
        const insert = isFlag ? name : `${name}=`;
        view.dispatch({
          changes: { from, to, insert: insert + (after.includes('}') ? '' : '}') },
          selection: { anchor: from + insert.length },
        });
        if (!isFlag) startCompletion(view);
      },
    }));
  return { from: pos - typed.length, options };
};

const addresses: Offer = ({ before, context: { pos, state } }) => {
  const [whole, bang, typed = ''] = /(!?)\[[^\][]*\]\(([^\s():]*)$/.exec(before) ?? [];
  if (whole === undefined) return null;
  const open = fileOf(state);
  const options = bang
    ? filesFrom(open, isPicture).map((name) => ({
        label: name,
        apply: closing(asAddress(name), ')'),
      }))
    : targetsIn(open.manuscript.book.peek(), open.file).map(({ address, title, dice }) => ({
        label: address,
        detail: dice ? `${title} (${dice})` : title,
        apply: closing(address, ')'),
      }));
  return { from: pos - typed.length, options };
};

/** `[[` asks for a place by its title, and gives a link that any Markdown reader follows. */
const titles: Offer = ({ before, after, context: { pos, state } }) => {
  const [, typed] = /(?<!!)\[\[([^\][]*)$/.exec(before) ?? [];
  if (typed === undefined || after.includes(']]')) return null;
  const { manuscript, file } = fileOf(state);
  const options = targetsIn(manuscript.book.peek(), file).map(
    ({ address, title, chapter }): Completion => ({
      label: title,
      detail: chapter === title ? undefined : chapter,
      apply: (view, _, from, to) =>
        view.dispatch(insertCompletionText(view.state, `[${title}](${address})`, from - 2, to)),
    }),
  );
  return { from: pos - typed.length, options };
};

const iconInFrontMatter: CompletionSource = (context) => {
  const [, typed] = /^icon: (.*)/.exec(context.matchBefore(/^.*/)?.text ?? '') ?? [];
  if (typed === undefined || !nodeAt(context.state, context.pos, /^Frontmatter$/)) return null;
  return iconOptions(typed, context.pos - typed.length, '');
};

export const completions = [
  ...[afterSlash, blockNames, labels, settings, addresses, titles].map(source),
  iconInFrontMatter,
];

/** Shows each icon beside its name. */
export const picturedOptions = {
  position: 20,
  render({ path }: Completion & { path?: string }) {
    if (!path) return null;
    const holder = document.createElement('span');
    render(h(IconPicture, { path }), holder);
    return holder;
  },
};
