import { unzipSync } from 'fflate';
import path from 'pathe';
import { memoize } from '../../memoize.ts';
import { BookError } from '../../model/error.ts';
import type { Cache, Host } from '../../model/host.ts';
import type { Source } from '../../model/source.ts';
import { ICON_NAMES, iconFile, LIBRARY, type LibraryIndex, packOf, readyFile } from '../library.ts';

/** The folder that Rollfold's own files seem to lie in. */
const TOP = '/rollfold';

/**
 * A book says which files it needs only as it is read, so each is fetched at that moment. A worker
 * may wait for the network, as a page may not.
 */
function download(url: URL): Uint8Array {
  const request = new XMLHttpRequest();
  request.open('GET', url, false);
  request.responseType = 'arraybuffer';
  try {
    request.send();
  } catch {
    // Its status then says so.
  }
  if (request.status === 200) return new Uint8Array(request.response as ArrayBuffer);
  throw new BookError(
    `${path.basename(url.pathname)}, a part of Rollfold that this book needs, could not be fetched. Go online, and try again.`,
  );
}

/** Rollfold's themes, fonts, icons and patterns, from the static files under `base`. */
export function library(
  base: string | URL,
  cache: Cache,
): Pick<Host, 'version' | 'open' | 'icons' | 'hyphenation' | 'cache'> {
  const fetched = memoize((name) => download(new URL(LIBRARY + name, base)));
  const parsed = memoize((name): unknown => JSON.parse(new TextDecoder().decode(fetched(name))));
  const unpacked = memoize((pack) => unzipSync(fetched(pack)));
  const { version, sizes, hyphenation, ready } = parsed('index.json') as LibraryIndex;
  const read = (name: string) => {
    const pack = packOf(name);
    return (pack && unpacked(pack)[name]) || fetched(name);
  };

  const folder = memoize((dir): Source | undefined => {
    const prefix = `${path.relative(TOP, dir)}/`;
    const files = Object.keys(sizes)
      .filter((name) => name.startsWith(prefix))
      .map((name) => name.slice(prefix.length));
    if (files.length === 0) return undefined;
    return {
      dir,
      files,
      badLinks: [],
      faultOf: (name) =>
        files.includes(name) ? undefined : name.startsWith('../') ? 'outside' : 'missing',
      sizeOf: (name) => sizes[prefix + name] ?? 0,
      read: (name) => read(prefix + name),
    };
  });

  return {
    version,
    cache: {
      ...cache,
      get: (key) =>
        ready.includes(key) ? Promise.resolve(parsed(readyFile(key))) : cache.get(key),
    },
    open: (place) => folder(path.resolve(TOP, place.replace(/^npm:/, 'npm/'))),
    icons: {
      names: () => parsed(ICON_NAMES) as string[],
      body: (name) =>
        new Map(Object.entries(parsed(iconFile(name)) as Record<string, string>)).get(name),
    },
    hyphenation: (language) =>
      Object.hasOwn(hyphenation, language)
        ? (parsed(hyphenation[language] ?? '') as object)
        : undefined,
  };
}
