import type { Node } from 'estree';
import type { Root } from 'hast';
import { eachElement, SKIP, walk } from '../../model/walk.ts';
import { programsIn, statementsIn } from './names.ts';

/**
 * Writes out the expressions in tables and lists that need no running, such as `{fee}` after
 * `export const fee = 12`. A roll reads a row's text, and runs nothing.
 */
export function fillConstants(tree: Root, frontmatter: unknown): void {
  const known = new Map<string, unknown>([['frontmatter', frontmatter]]);
  const valueOf = (node: Node | null | undefined): unknown => {
    if (node?.type === 'Literal') return node.value;
    if (node?.type === 'Identifier') return known.get(node.name);
    if (node?.type !== 'MemberExpression' || node.computed) return undefined;
    const holder = Object(valueOf(node.object)) as Record<string, unknown>;
    return 'name' in node.property ? holder[node.property.name] : undefined;
  };

  for (const statement of statementsIn(tree)) {
    const declared = statement.type === 'ExportNamedDeclaration' && statement.declaration;
    if (!declared || declared.type !== 'VariableDeclaration' || declared.kind !== 'const') continue;
    for (const { id, init } of declared.declarations) {
      if (id.type === 'Identifier') known.set(id.name, valueOf(init));
    }
  }

  eachElement(tree, (holder) => {
    if (holder.tagName !== 'table' && holder.tagName !== 'ol') return;
    walk(holder, (node, index, parent) => {
      if (node.type !== 'mdxTextExpression' && node.type !== 'mdxFlowExpression') return;
      const [statement] = programsIn(node)[0]?.body ?? [];
      const value = statement?.type === 'ExpressionStatement' && valueOf(statement.expression);
      if (typeof value !== 'string' && typeof value !== 'number') return;
      // Joined to its neighbours, so that `{count}d6` is read as dice.
      const [before, after] = [parent.children[index - 1], parent.children[index + 1]].map(
        (next) => (next?.type === 'text' ? next : undefined),
      );
      const start = before ? index - 1 : index;
      parent.children.splice(start, index - start + (after ? 2 : 1), {
        type: 'text',
        value: `${before?.value ?? ''}${value}${after?.value ?? ''}`,
        position: (before ?? node).position,
      });
      return start + 1;
    });
    return SKIP;
  });
}
