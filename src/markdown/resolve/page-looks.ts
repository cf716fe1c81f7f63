import type { Element, Root } from 'hast';
import { h } from 'hastscript';
import type { VFile } from 'vfile';
import { blockNode } from '../../blocks/block.ts';
import { chapterPrintProps, isColour, pageLookProps, printKeysOf } from '../../model/page-look.ts';
import type { Place } from '../../model/placement.ts';
import { readProps } from '../../model/props.ts';
import { eachElement } from '../../model/walk.ts';
import { didYouMean, nearest, warn } from '../report.ts';
import { lineOfKey } from '../parse/front-matter.ts';

/**
 * Checks a chapter's `print` front matter, and makes each picture that is named as a background an
 * `Art`, so that it is found, checked and prepared as any other.
 */
export function readPageLooks(tree: Root, file: VFile): void {
  eachElement(tree, (node) => {
    if (node.tagName !== 'Page' && node.tagName !== 'Spread') return;
    const { background } = readProps(pageLookProps, node.properties).props;
    node.children.push(
      ...pictureFor(background, node.tagName === 'Page' ? 'plate' : 'spread', node.position),
    );
  });

  const given = printKeysOf(file.data.frontmatter ?? {});
  const { props, faults } = readProps(chapterPrintProps, given);
  tree.children.push(...pictureFor(props.background, 'plate'));

  const known = Object.keys(chapterPrintProps);
  const say = (name: string, reason: string, instead?: string) =>
    warn(file, 'front-matter', lineOfKey(file, 'print', name), reason, {
      subject: `print.${name}`,
      at: name,
      instead,
    });
  for (const { name, value, expected } of faults) {
    say(
      name,
      `Expected ${expected} for \`print.${name}\`, found \`${JSON.stringify(value)}\`, so it is ignored.`,
    );
  }
  for (const name of Object.keys(given).filter((key) => !known.includes(key))) {
    const instead = nearest(name, known);
    const hint = didYouMean(instead) || ` A chapter can set ${known.join(', ')}.`;
    say(name, `\`print.${name}\` is not a setting of a chapter.${hint}`, instead);
  }
}

function pictureFor(
  background: string | undefined,
  place: Place,
  position?: Element['position'],
): Element[] {
  if (background === undefined || isColour(background)) return [];
  const art = { ...blockNode('Art', { src: background, alt: background, place }), position };
  return [blockNode('PrintOnly', {}, [h('.page-background', art)])];
}
