import type { Root } from 'hast';
import { BLOCKS } from '../../blocks/index.ts';
import { eachElement } from '../../model/walk.ts';

// A `.md` file is data, so it may not pass a component anything that runs or that Astro reserves.
const isProp = (name: string) => /^(?!on[a-z]{3}|style$|slot$)[a-z][\w-]*$/i.test(name);

/** Turns the stand-ins that `componentData` made into elements named after their component. */
export function rehypeComponents() {
  return (tree: Root) => {
    eachElement(tree, (node) => {
      const { dataComponent, dataProps, ...rest } = node.properties;
      if (typeof dataComponent !== 'string') return;
      node.properties = rest;
      const block = BLOCKS.get(dataComponent);
      if (!block) return;
      node.tagName = dataComponent;
      for (const [name, value] of new URLSearchParams(String(dataProps ?? ''))) {
        if (isProp(name) || Object.hasOwn(block.props, name))
          node.properties[name] = value === 'false' ? false : value || true;
      }
    });
  };
}
