import GithubSlugger from 'github-slugger';
import type { Element, Root } from 'hast';
import type { VFile } from 'vfile';
import { lineOf, warn } from '../markdown/report.ts';
import { eachElement } from '../model/walk.ts';
import type { Choice } from './found.ts';
import { diceIn } from './dice/mentions.ts';
import { wordsOf } from './text.ts';

export interface Names {
  id: string;
  anchor: string;
  title: string;
}

/** Where each id in the book was first given, as `file:line`. */
export type Claims = Map<string, string>;

/** Gives a chapter's tables their ids, anchors and titles. */
export function nameTables(
  choices: Choice[],
  page: { slug: string; tree: Root; file: VFile },
  claims: Claims,
): Map<Choice, Names> {
  const { slug, tree, file } = page;
  const anchors = new GithubSlugger();
  const rollers = new Set(choices.map(({ candidates }) => candidates[0].roller));
  eachElement(tree, (node) => {
    const { id } = node.properties;
    if (typeof id === 'string' && !rollers.has(node)) anchors.occurrences[id] = 0;
  });
  const anchorOf = new Map<Element, string>();
  const titles = choices.map(titleOf);

  return new Map(
    choices.map((choice, index) => {
      const { lookup, overrides } = choice;
      const [{ node, section, roller }] = choice.candidates;
      const own = typeof node.properties.id === 'string' ? node.properties.id : undefined;
      const stem = own ?? String(section.heading.properties.id);
      const wanted = overrides.id ?? `${slug}/${stem.replace(/[\s#]+/g, '-')}`;

      const twin = claims.get(wanted);
      const isFirst = !choices
        .slice(0, index)
        .some(({ candidates }) =>
          roller ? candidates[0].roller === roller : candidates[0].node === node,
        );
      let id = wanted;
      for (let count = 2; claims.has(id); count++) id = `${wanted}-${count}`;
      claims.set(id, `${file.path}:${lineOf(node)}`);
      if (twin && isFirst && (overrides.id ?? own)) {
        const reason = `The table at ${twin} already has the id \`${wanted}\`, so this one is \`${id}\`. Rename one.`;
        warn(file, 'table-id', roller ?? node, reason, { subject: wanted, cites: [id] });
      }

      const holder = roller ?? node;
      const free =
        overrides.id && !(overrides.id in anchors.occurrences) ? overrides.id : undefined;
      const anchor =
        anchorOf.get(holder) ?? free ?? own ?? anchors.slug(`${overrides.id ?? stem}-table`, true);
      anchors.occurrences[anchor] ??= 0;
      anchorOf.set(holder, anchor);

      // Tables under one heading are told apart by what they give or, failing that, by their dice.
      const title = titles[index] ?? '';
      const namesakes = choices.filter(
        ({ candidates }, other) => titles[other] === title && candidates[0].section === section,
      );
      const [column = ''] = lookup.columns;
      const alike = namesakes.filter((other) => other.lookup.columns[0] === column);
      const detail =
        alike.length === 1
          ? column
          : alike.every((other) => other === choice || other.lookup.label !== lookup.label)
            ? lookup.label
            : '';
      const detailed =
        namesakes.length > 1 && detail && !title.toLowerCase().includes(detail.toLowerCase());
      return [choice, { id, anchor, title: detailed ? `${title}: ${detail}` : title }];
    }),
  );
}

function titleOf({ overrides, lookup, candidates }: Choice): string {
  const [{ caption, section }] = candidates;
  // “Tools (01–40)” heads only a part of the table.
  const isPart =
    candidates.at(-1)?.section !== section && /\d ?\p{Pd} ?\d/u.test(wordsOf(section.heading));
  const { heading } = (isPart && section.parent) || section;
  // `Roll 1d6` over a table names its die, not the table.
  const names = (text = '') => {
    const [die] = diceIn(text);
    return (
      (!die ||
        text.slice(0, die.start).split(' ').length > 2 ||
        /\p{L}{3}/u.test(text.slice(die.end)) ||
        text[die.start - 1] === '(') &&
      text.length <= 80
    );
  };
  const title = [lookup.title, caption].find((text) => text && names(text));
  return overrides.title ?? title?.replace(/\s*(?::|(?<!\.)\.)$/, '') ?? wordsOf(heading);
}
