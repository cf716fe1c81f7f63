import type { Root } from 'hast';
import type { VFile } from 'vfile';
import type { Edition } from '../../model/edition.ts';
import { editionIds } from '../../model/scope.ts';
import { eachElement } from '../../model/walk.ts';
import { didYouMean, nearest, type Place, refuse, warn } from '../report.ts';
import { lineOfKey } from '../parse/front-matter.ts';

/** Checks the editions that a chapter's passages and front matter name. */
export function checkEditions(tree: Root, file: VFile, editions: Edition[]): void {
  const known = editions.map(({ id }) => id);
  const check = (ids: string[], place: Place) => {
    for (const id of ids.filter((each) => !known.includes(each))) {
      const instead = nearest(id, known);
      const hint = didYouMean(instead) || ` The book has: ${known.join(', ')}.`;
      warn(file, 'edition-unknown', place, `There is no edition \`${id}\` to show this.${hint}`, {
        subject: id,
        instead,
      });
    }
  };

  const kept = file.data.matter?.editions;
  if (kept) {
    const line = lineOfKey(file, 'editions');
    if (editions.some((edition) => edition.file)) check(kept, line);
    else
      warn(
        file,
        'edition-unknown',
        line,
        'This book has no editions, so the chapter is shown to all. To keep it from players, write `secret: true`.',
      );
  }
  eachElement(tree, (node) => {
    if (node.tagName !== 'Edition') return;
    if (typeof node.properties.id === 'string') check(editionIds(node), node);
    else refuse(file, 'component-prop', node, 'Edition needs an `id`: the editions that show it.');
  });
}
