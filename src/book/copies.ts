import type { Book } from '../model/book.ts';
import { sha256Of } from '../model/digest.ts';
import type { Host } from '../model/host.ts';
import type { Source } from '../model/source.ts';
import { walk } from '../model/walk.ts';
import { loadBook, type LoadOptions } from './load.ts';

export interface CopyOptions extends LoadOptions {
  /** Keeps the secrets in what is published. */
  referee?: boolean | undefined;
}

/** The copy to publish, which is the players' unless `referee` is given, and the whole book. */
export async function loadCopies(
  source: Source,
  host: Host,
  { referee = false, set }: CopyOptions = {},
): Promise<{ published: Book; whole: Book }> {
  // Even where no secret is to be seen, since a chapter's code may keep one of its own.
  const published = await loadBook(source, host, { set, players: !referee });
  const isCut = published.players && published.hasSecrets;
  return { published, whole: isCut ? await loadBook(source, host, { set }) : published };
}

/** A digest of what a copy leaves out, which no edit to its public words changes. Empty if that is nothing. */
export function hiddenStamp(copy: Book, whole: Book): string {
  if (!copy.players || !whole.hasSecrets) return '';
  const shown = partsOf(copy);
  const hidden = [...partsOf(whole)]
    .map(([part, uses]) => [part, uses.length - (shown.get(part)?.length ?? 0)] as const)
    .filter(([, count]) => count > 0);
  return sha256Of(JSON.stringify(hidden.sort()));
}

/** The uses of each word, element and edition. */
function partsOf({ chapters, editions, settings }: Book): Map<string, string[]> {
  const parts = [...editions.map(({ id }) => id), settings.blurb ?? ''];
  for (const { tree } of chapters) {
    walk(tree, (node) => {
      if ('value' in node) parts.push(...node.value.split(/\s+/));
      if (node.type !== 'element') return;
      parts.push(node.tagName, JSON.stringify({ ...node.properties, dataLine: undefined }));
    });
  }
  return Map.groupBy(parts.filter(Boolean), (part) => part);
}
