import { analyze } from 'eslint-scope';
import type { Program } from 'estree';
import type { Nodes, Root } from 'hast';
import type {} from 'mdast-util-mdx';
import { walk } from '../../model/walk.ts';

/** The JavaScript that a node of an `.mdx` chapter holds itself, in its body or its props. */
export function programsIn(node: Nodes): Program[] {
  const holders =
    'attributes' in node
      ? node.attributes.map((each) => (each.type === 'mdxJsxAttribute' ? each.value : each))
      : [node];
  return holders.flatMap((holder) =>
    typeof holder === 'object' && holder?.data && 'estree' in holder.data
      ? (holder.data.estree ?? [])
      : [],
  );
}

/** The names that some code declares, and its mentions of names from elsewhere. */
export function namesIn(program: Program, { tags = false } = {}) {
  const { globalScope } = analyze(program, {
    ecmaVersion: 2026,
    sourceType: 'module',
    fallback: 'iteration',
    jsx: tags,
  });
  return {
    declared: globalScope?.childScopes[0]?.variables.map(({ name }) => name) ?? [],
    used: (globalScope?.through ?? []).map(({ identifier, from }) => ({
      name: identifier.name,
      line: identifier.loc?.start.line,
      inFunction: from.variableScope.type !== 'module',
    })),
  };
}

export const statementsIn = (tree: Root): Program['body'] =>
  tree.children.flatMap((node) =>
    node.type === 'mdxjsEsm' ? (node.data?.estree?.body ?? []) : [],
  );

export const asProgram = (body: Program['body']): Program => ({
  type: 'Program',
  sourceType: 'module',
  body,
});

/** The names that a chapter imports or exports. */
export const declaredNames = (tree: Root): string[] =>
  namesIn(asProgram(statementsIn(tree))).declared;

/** The names that a chapter's text uses, in expressions and as tags. */
export function namesInText(tree: Root): Set<string> {
  const names = new Set<string>();
  walk(tree, (node) => {
    if (node.type === 'mdxjsEsm') return;
    if ('attributes' in node && node.name) names.add(node.name.replace(/\..*/, ''));
    for (const program of programsIn(node)) {
      for (const { name } of namesIn(program, { tags: true }).used) names.add(name);
    }
  });
  return names;
}
