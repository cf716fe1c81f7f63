import type { Element, ElementContent, Nodes, Properties } from 'hast';
import type { RenderContext } from '../model/context.ts';
import { isNamed } from '../model/elements.ts';
import type { Props, PropSchemas } from '../model/props.ts';

/** How the editor offers a block, in its Insert menu and as a completion. */
export interface Guide {
  title: string;
  /** One sentence, for someone who has not read the manual. */
  summary: string;
  group: 'text' | 'dice' | 'pictures' | 'sheets' | 'layout' | 'copies';
  /**
   * The lines that are inserted. `${Words}` are there to be typed over, and Tab goes to the next.
   * Where such words fill a line, selected text takes their place.
   */
  sample: string[];
}

/** A built-in block: `:::stat-block` in `.md`, and `<StatBlock>` in `.mdx`. */
export interface Block<Schemas extends PropSchemas = PropSchemas> {
  name: string;
  guide: Guide;
  props: Schemas;
  /** The prop that a directive's `[label]` sets. Without one, the label is content. */
  label?: string;
  /** Props that only Rollfold's own steps set, and that the editor doesn't offer. */
  ownProps?: string[];
  /** What it holds: nothing, paragraphs, words within a sentence, or either of those. */
  content: 'none' | 'blocks' | 'words' | 'either';
  /** True where its tables and lists are data that it draws in another form, so that not every word shows. */
  redraws?: true;
  /** True where it has checks of its own, and other tools' attributes pass without a message. */
  lenient?: true;
  /** True where its tables and lists never roll, whatever their numbers. */
  neverRolls?: true;
  /** The prop that may name a picture's file. The picture becomes its first child. */
  picture?: string;
  /** Where it needs an id and is given none, it gets this and its words. */
  idPrefix?: string;
  /** True of a place to write or tick. A line of nothing else is set as a row. */
  fillable?: true;
  /** Classes of the parts whose words are never hyphenated. */
  unhyphenated?: string[];
  /** True of one, as parsed, of which `render` draws less for players. */
  hasSecrets?(node: Element): boolean;
  /** Fetches a library that `render` needs. The loader waits for it, in a book that has the block. */
  load?(): Promise<void>;
  /** False where the author hid it on purpose. Its content is then neither run nor rendered. */
  shows?(props: Props<Schemas>, context: RenderContext): boolean;
  /**
   * Its HTML for `context.medium`. It changes none of its arguments. Blocks in the result, such as
   * those among `content`, are rendered in their turn.
   */
  render(
    props: Props<Schemas>,
    content: ElementContent[],
    context: RenderContext,
  ): ElementContent | ElementContent[];
}

const contents = new Map<string, Block['content']>();

export function defineBlock<Schemas extends PropSchemas>(block: Block<Schemas>): Block {
  contents.set(block.name, block.content);
  return block;
}

/** True of a block that is always part of a sentence. Blocks ask this, and so can't use the list. */
export const isWordBlock = (name: string): boolean => contents.get(name) === 'words';

export const isBuiltIn = (name: string): boolean => contents.has(name);

/** In a chapter's tree, a block is an element with a capitalised name and its props as properties. */
export const isBlock = (node: Nodes): node is Element => isNamed(node, /^[A-Z]/);

export const blockNode = (
  name: string,
  props: Properties,
  children: ElementContent[] = [],
): Element => ({ type: 'element', tagName: name, properties: props, children });
