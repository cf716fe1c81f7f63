import type { Root } from 'mdast';
import type { Directives } from 'mdast-util-directive';
import { walk } from '../../../model/walk.ts';
import { isSecretName } from '../../hidden/names.ts';
import { hides } from '../../hidden/styles.ts';
import { componentData } from '../stand-ins.ts';
import type { Dialect } from './reader/dialect.ts';

/** Pandoc's and Quarto's ways to hide a block, whose attributes would otherwise be dropped. */
export const hiddenDivs: Dialect = {
  remark: [
    () => (tree: Root) =>
      walk(
        tree,
        (node) => void (node.type.endsWith('Directive') && readHiding(node as Directives)),
      ),
  ],
};

function readHiding(node: Directives): void {
  const attributes = node.attributes ?? {};
  const classes = attributes.class?.split(' ') ?? [];
  const conditions = Object.keys(attributes).filter((key) => /^(when|unless)-/.test(key));
  const quarto = [node.name, ...classes].find((name) => /^content-(hidden|visible)$/.test(name));
  const [condition = ''] = conditions;
  const format = conditions.length === 1 && condition.endsWith('-format') && attributes[condition];

  if (quarto && format && /^(html|pdf|latex)/.test(format)) {
    const showsThere = (quarto === 'content-visible') === condition.startsWith('when');
    node.data = componentData(
      showsThere === format.startsWith('html') ? 'WebOnly' : 'PrintOnly',
      {},
    );
    return;
  }
  const properties = ((node.data ??= {}).hProperties ??= {});
  if ('hidden' in attributes || hides(attributes.style)) properties.hidden = true;
  // Quarto's profiles are how its authors keep a referee's copy.
  const isSecret = (quarto && condition) || 'secret' in attributes || classes.some(isSecretName);
  if (isSecret && properties.dataComponent !== 'Secret') properties.className = ['secret'];
}
