import type { Element, Nodes, RootContent } from 'hast';
import { toString } from 'hast-util-to-string';
import { findAll } from '../blocks/parts/elements.ts';
import { cut, isBlank, type Origin } from '../markdown/cut/index.ts';
import type { FrontMatter } from '../markdown/parse/front-matter.ts';
import { warn } from '../markdown/report.ts';
import { editionIds } from '../model/scope.ts';
import { eachElementWithin } from '../model/walk.ts';
import type { Settings } from '../model/settings/book.ts';
import { dropFromTables, holds } from './cut-tables.ts';
import { copyDraft, type Draft } from './drafts.ts';
import { keepingNumbers } from './kept-numbers.ts';
import { coverHiddenParts, fillVacancies, keepListsRolling } from './vacancies.ts';
import type { Resolved, Taken } from './resolve.ts';
import { messagesOf } from './messages.ts';
import type { BookTable, Message } from '../model/book.ts';
import { decode } from '../markdown/resolve/links/address.ts';

/** What some readers are not to see. */
export interface Hidden {
  /** Undefined where its front matter doesn't say. It then goes with the chapter that it is under. */
  chapter: (matter: FrontMatter) => boolean | undefined;
  passage: (node: RootContent) => boolean;
}

export const keptFrom = (edition: string): Hidden => ({
  chapter: ({ editions }) => editions !== undefined && !editions.includes(edition),
  passage: (node) =>
    node.type === 'element' && node.tagName === 'Edition' && !editionIds(node).includes(edition),
});

/**
 * The manuscript as if the `hidden` parts had never been written, and the ids that they had. `whole`
 * is the same drafts resolved, which tells where each link led. Nothing, if nothing is hidden.
 */
export function leaveOut(
  drafts: Draft[],
  whole: Resolved,
  hidden: Hidden,
  { rollAgain }: Settings['words'],
): { drafts: Draft[]; taken: Taken; messages: Message[] } | undefined {
  const origins = new Set<Origin>();
  const isHidden = (file: string) =>
    whole.lineages
      .get(file)
      ?.map(hidden.chapter)
      .find((is) => is !== undefined);
  const kept = drafts
    .filter(({ file }) => !isHidden(file.path))
    .map(copyDraft)
    .filter(({ tree, file }) => {
      if (!holds(tree, hidden.passage)) return true;
      const rolled = whole.chapters.find((chapter) => chapter.file === file.path)?.tree ?? tree;
      fillVacancies({ tree, file }, { rolled, tables: whole.tables }, hidden.passage, rollAgain);
      coverHiddenParts(tree, whole.tables, hidden.passage, rollAgain);
      keepListsRolling(tree, whole.tables);
      const parts = dropFromTables({ tree, file }, hidden.passage);
      const gone = keepingNumbers(tree, () =>
        cut(tree, (node) => parts.has(node) || hidden.passage(node)),
      );
      for (const origin of gone) origins.add(origin);
      return gone.size === 0 || !tree.children.every(isBlank);
    });
  if (origins.size === 0 && kept.length === drafts.length) return undefined;

  const files = new Set(kept.map(({ file }) => file.path));
  const went = ({ position }: Nodes) => position !== undefined && origins.has(position);
  const gone = new Set<Element>();
  /** By chapter, each id that went, with its element's words. */
  const anchors = new Map<string, Map<string, string>>();
  for (const { file, tree } of whole.chapters) {
    const ids = new Map<string, string>();
    anchors.set(file, ids);
    eachElementWithin(tree, (node, ancestors) => {
      if (files.has(file) && !went(node) && !ancestors.some(went)) return;
      gone.add(node);
      const { id } = node.properties;
      if (typeof id === 'string' && node.tagName !== 'Edition') ids.set(id, toString(node));
    });
  }
  const tables = whole.tables
    .filter(({ nodes }) => nodes.every((node) => gone.has(node)))
    .map(({ id }) => id);

  const columnLinks = linksToColumns(whole.tables, gone);
  const tableLinks = linksToTables(whole.tables, tables);
  const titles = new Map(whole.chapters.map(({ file, title }) => [file, title]));
  const linksFrom = Map.groupBy(whole.links, ({ from }) => from);
  for (const draft of kept) {
    const targets = new Map<unknown, string>();
    for (const { written, to, id } of linksFrom.get(draft.file.path) ?? []) {
      const name = anchors.get(to)?.get(id) ?? (files.has(to) ? undefined : titles.get(to));
      if (name !== undefined) targets.set(written, name);
    }
    // Links in a map's drawing or a spreadsheet aren't in the draft, so all are made text later.
    draft.file.data = {
      ...draft.file.data,
      beforeCutting: whole.messages,
      leftOut: new Set([...(draft.file.data.leftOut ?? []), ...targets.keys()]),
    };
    dropMentions(draft, targets, tables, { columnLinks, tableLinks });
  }
  return {
    drafts: kept,
    taken: { anchors, tables },
    messages: kept.flatMap(({ file }) => messagesOf(file)),
  };
}

/** The links, in results and generators, that take a column whose heading is `gone`. */
function linksToColumns(tables: BookTable[], gone: Set<Element>): Set<Origin | undefined> {
  const nameOf = (node: Element) =>
    (node.data?.call?.column ?? toString(node)).trim().toLowerCase();
  const columns = new Set(
    tables.flatMap(({ id, nodes }) =>
      findAll(nodes, /^th$/).flatMap((head) => (gone.has(head) ? `${id} ${nameOf(head)}` : [])),
    ),
  );
  return new Set(
    tables
      .flatMap(({ nodes }) => (columns.size > 0 ? findAll(nodes, /^a$/) : []))
      .filter((link) => columns.has(`${String(link.properties.dataTable)} ${nameOf(link)}`))
      .flatMap(({ position }) => position ?? []),
  );
}

/** The links in generators that roll on the tables with these `ids`. */
const linksToTables = (tables: BookTable[], ids: string[]): Set<Origin | undefined> =>
  new Set(
    tables
      .flatMap(({ generator, nodes }) => (generator ? findAll(nodes, /^a$/) : []))
      .filter(({ properties }) => ids.includes(String(properties.dataTable)))
      .flatMap(({ position }) => position ?? []),
  );

/** Checks the links to `targets`, which gives each one's name, and drops borrowed `tables`. */
function dropMentions(
  { tree, file }: Draft,
  targets: Map<unknown, string>,
  tables: string[],
  { columnLinks, tableLinks }: Record<'columnLinks' | 'tableLinks', Set<Origin | undefined>>,
): void {
  const unwanted = new Set<Nodes>();
  eachElementWithin(tree, (node, ancestors) => {
    const { href, dataWiki, table } = node.properties;
    if (node.tagName === 'Roller' && typeof table === 'string') {
      const left = table.split(/\s+/).filter((id) => !tables.includes(id));
      node.properties.table = left.join(' ');
      if (left.length === 0) unwanted.add(node);
    }
    // Its table is still there, so the link would roll some other column.
    const isToColumn = columnLinks.has(node.position) && !targets.has(href);
    if (isToColumn) Object.assign(node, { tagName: 'span', properties: {} });
    const name = isToColumn ? toString(node) : node.tagName === 'a' ? targets.get(href) : undefined;
    // The heading over a hidden table may stay, and so may a link to it.
    if (name === undefined && !(node.tagName === 'a' && tableLinks.has(node.position))) return;
    const words = toString(node);
    const isNamed =
      name !== undefined &&
      (names(words, name) || (dataWiki && names(words, decode(String(href)).slice(2))));
    // An embed, or a call for a roll, has no words of the author's to keep.
    if (dataWiki === 'embed' || node.data?.call) unwanted.add(node);
    else if (isNamed) {
      const reason = `This link is plain text in a copy that leaves out what it leads to, but its words, \`${words}\`, still name that. Reword it, or hide it too.`;
      warn(file, 'secret-named', node, reason, { subject: words });
    } else if (ancestors.some((outer) => 'tagName' in outer && outer.tagName === 'Generator')) {
      const reason = `\`${words}\` can't be rolled in a copy that leaves out its table, so the generator says that word instead. Hide this part of it too.`;
      warn(file, 'secret-named', node, reason, { subject: words });
    }
  });
  if (unwanted.size > 0) cut(tree, (node) => unwanted.has(node));
}

/** Whether a link's words are a target's title, or a step of its path. */
function names(words: string, target: string): boolean {
  const steps = target.trim().toLowerCase().split(/[/#]/);
  return words
    .toLowerCase()
    .split(' › ')
    .some((part) => part && steps.includes(part));
}
