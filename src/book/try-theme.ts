import type { Book } from '../model/book.ts';
import type { Host } from '../model/host.ts';
import type { Source } from '../model/source.ts';
import { loadBook, type LoadOptions } from './load.ts';

/** A book as it would be with `theme` in the place of its own, and of its editions' own. */
export function loadInTheme(
  source: Source,
  host: Host,
  theme: string,
  options: LoadOptions,
): Promise<Book> {
  const read: Source['read'] = (name) =>
    /(^|\/)edition\.ya?ml$/i.test(name)
      ? new TextEncoder().encode(
          new TextDecoder().decode(source.read(name)).replace(/^theme:.*/m, ''),
        )
      : source.read(name);
  const set = [...(options.set ?? []), `theme=${theme}`];
  return loadBook({ ...source, read }, host, { ...options, set });
}
