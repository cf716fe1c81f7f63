import type { Element, Parents } from 'hast';
import { BUNDLES, type Runtime } from '../model/runtime.ts';
import { eachElement } from '../model/walk.ts';

/** Every element of a tree, those in templates too. */
export function elementsIn(tree: Parents, found: Element[] = []): Element[] {
  eachElement(tree, (node) => {
    found.push(node);
    if (node.content) elementsIn(node.content, found);
  });
  return found;
}

const BUNDLE = new RegExp(`${BUNDLES}/[^\\s,?#]+`, 'g');

/** The bundles that some elements link to, as written, from the site's top. */
export const bundlesLinked = (elements: Element[]): string[] =>
  elements.flatMap(
    ({ properties: { src, href, srcSet, poster } }) =>
      [src, href, srcSet, poster].join().match(BUNDLE) ?? [],
  );

/** The files of the runtime to publish with pages that link to these. */
export function bundlesNeeded(linked: Iterable<string>, { files, imports }: Runtime) {
  const reached = new Set(linked);
  for (const url of reached) for (const next of imports[url] ?? []) reached.add(next);
  return Object.entries(files).filter(
    ([url]) => reached.has(url) || reached.has(encodeURI(url)) || !(url in imports),
  );
}
