import type { Block, Guide } from '../../../blocks/block.ts';
import { BLOCKS, directiveName } from '../../../blocks/index.ts';
import { choicesOf, flag } from '../../../model/props.ts';

export interface PropOffer {
  name: string;
  /** What it expects, as a message would say. */
  expects: string;
  choices: string[];
  isFlag: boolean;
}

/** What the page needs of a block. It is plain data, so that the blocks' code stays in the worker. */
export interface BlockOffer extends Guide, Pick<Block, 'content' | 'label'> {
  /** As a directive: `stat-block`. */
  name: string;
  props: PropOffer[];
}

export const blockOffers = (): BlockOffer[] =>
  [...BLOCKS.values()].map(({ name, guide, content, label, props, ownProps = [] }) => ({
    ...guide,
    name: directiveName(name),
    content,
    label,
    props: Object.entries(props)
      .filter(([prop]) => !ownProps.includes(prop))
      .map(([prop, schema]) => ({
        name: prop,
        expects: schema.description ?? '',
        choices: choicesOf(schema),
        isFlag: schema.description === flag.description,
      })),
  }));
