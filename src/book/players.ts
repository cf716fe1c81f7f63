import type { Nodes } from 'hast';
import { BLOCKS } from '../blocks/index.ts';
import type { Message } from '../model/book.ts';
import type { Edition } from '../model/edition.ts';
import { BookError } from '../model/error.ts';
import { usesOf } from '../model/picture-uses.ts';
import type { Settings } from '../model/settings/book.ts';
import { editionIds } from '../model/scope.ts';
import type { Draft } from './drafts.ts';
import { type Hidden, leaveOut } from './leave-out.ts';
import { type Common, resolve, type Resolved } from './resolve.ts';
import { withVacantRows } from './vacancies.ts';

/** A manuscript for some readers: its drafts, those resolved, and what cutting it gave rise to. */
export interface Copy {
  drafts: Draft[];
  whole: Resolved;
  messages: Message[];
}

export const SECRETS: Hidden = {
  chapter: ({ secret }) => secret,
  passage: (node) => ('tagName' in node ? node.tagName : 'name' in node && node.name) === 'Secret',
};

/** What only the referee's editions show. */
export function keptToReferee(editions: Edition[]): Hidden {
  const ids = (secret: boolean) =>
    editions.filter((each) => Boolean(each.secret) === secret).map(({ id }) => id);
  const [closed, open] = [ids(true), ids(false)];
  const isKept = (named: string[]) =>
    named.some((id) => closed.includes(id)) && !named.some((id) => open.includes(id));
  return {
    chapter: ({ editions }) => editions && isKept(editions),
    passage: (node) =>
      node.type === 'element' && node.tagName === 'Edition' && isKept(editionIds(node)),
  };
}

/** The copy without what is `hidden`: the same object, if that is nothing. */
export function without(copy: Copy, hidden: Hidden, common: Common): Copy {
  const left = leaveOut(copy.drafts, copy.whole, hidden, common.settings.words);
  if (!left) return copy;
  if (left.drafts.length === 0)
    throw new BookError(
      "Every chapter is secret, so players would get nothing. `--referee` makes the referee's copy alone.",
    );
  const { drafts, messages } = left;
  return {
    drafts,
    whole: withVacantRows(resolve(drafts, common)),
    messages: [...copy.messages, ...messages],
  };
}

export const holdsSecrets = ({ file, tree }: Draft): boolean =>
  Boolean(file.data.matter?.secret) || holdsSecret(tree);

function holdsSecret(node: Nodes): boolean {
  if (node.type !== 'root' && SECRETS.passage(node)) return true;
  if (node.type === 'element' && BLOCKS.get(node.tagName)?.hasSecrets?.(node)) return true;
  // An `.mdx` chapter's code may make one.
  if (node.type.startsWith('mdx') && 'value' in node) return /<Secret\b/.test(node.value);
  return 'children' in node && node.children.some(holdsSecret);
}

/** True of a slip by which something that the author hid may be shown. */
export const mayLeak = ({ rule }: Message): boolean =>
  rule === 'secret-unread' || rule === 'comment-unclosed';

/** The editions without the pictures that only the secrets placed, which would still be published. */
export function withoutSecretSlots(
  editions: Edition[],
  referee: Resolved,
  players: Resolved,
): Edition[] {
  const slotsIn = (book: Resolved) => new Set(usesOf(book).map(({ art }) => art.name));
  const [before, after] = [slotsIn(referee), slotsIn(players)];
  const stays = (slot: string) =>
    !before.has(slot) || after.has(slot) || /^(cover|back|contents)$/.test(slot);
  return editions.map((edition) => ({
    ...edition,
    pictures: Object.fromEntries(Object.entries(edition.pictures).filter(([slot]) => stays(slot))),
  }));
}

/** Without the lists of chapters and editions, which may name secret ones. */
export const settingsForPlayers = (settings: Settings): Settings => ({
  ...settings,
  chapters: undefined,
  editions: undefined,
});
