import type { SourceLocation } from 'estree';
import type { Root } from 'hast';
import { asProgram, namesIn, namesInText, statementsIn } from '../code/names.ts';
import { lineOf } from '../report.ts';

/**
 * Drops the imports and exports that only the passages now cut had a use for. The bundler would
 * publish their pictures, styles and scripts. `before` are the names that the whole text used.
 */
export function dropUnusedCode(tree: Root, before: Set<string>): void {
  const statements = statementsIn(tree).map((statement) => ({
    statement,
    ...namesIn(asProgram([statement]), { tags: true }),
  }));
  const neededBy = (names: Set<string>) => {
    const reached = new Set(names);
    const needed = new Set<unknown>();
    // A set's iterator takes in what is added on the way.
    for (const name of reached) {
      for (const { statement, declared, used } of statements) {
        if (!declared.includes(name)) continue;
        needed.add(statement);
        for (const next of used) reached.add(next.name);
      }
    }
    return needed;
  };
  const once = neededBy(before);
  // What the text never used stays, as its author has some other reason for it.
  const others = statements.filter(({ statement }) => !once.has(statement));
  const still = neededBy(
    new Set([...namesInText(tree), ...others.flatMap(({ used }) => used.map(({ name }) => name))]),
  );

  for (const node of tree.children) {
    if (node.type !== 'mdxjsEsm' || !node.data?.estree) continue;
    const { estree } = node.data;
    const body = estree.body.filter((statement) => still.has(statement) || !once.has(statement));
    if (body.length === estree.body.length) continue;
    node.data = { estree: { ...estree, body, comments: [] } };
    // Its source goes too, since the web fonts take their letters from it.
    node.value = node.value
      .split('\n')
      .map((text, index) => (body.some(({ loc }) => spans(loc, lineOf(node) + index)) ? text : ''))
      .join('\n');
  }
}

const spans = (place: SourceLocation | null | undefined, line: number) =>
  place && place.start.line <= line && line <= place.end.line;
