import pLimit from 'p-limit';
import { scope } from './scope.ts';

/** The start of the SHA-256 of each of the editor's files, put in by the bundler. */
declare const REVISIONS: Record<string, string>;

const revisions = new Map(Object.entries(REVISIONS));
const base = scope.registration.scope;
const opened = () => caches.open(`rollfold-editor ${base}`);

/** Two releases share one cache, and whatever is the same in both is fetched once. */
const keyOf = (name: string) => new URL(`${name}?${revisions.get(name) ?? ''}`, base).href;

const isTranslation = (name: string) => /^words\/\w+\.json$/.test(name);

async function isOfThisRelease(name: string, response: Response): Promise<boolean> {
  const hash = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
  return new DataView(hash).getBigUint64(0).toString(16).padStart(16, '0') === revisions.get(name);
}

async function fetchAndKeep(name: string): Promise<Response> {
  const fetched = await fetch(new URL(name, base), { cache: 'no-cache' });
  if (!fetched.ok) return fetched;
  // Some hosts redirect `index.html`, and a page may not be answered with what was redirected.
  const response = new Response(await fetched.blob(), { headers: typeOf(fetched) });
  // Some also add to a page, so its hash says nothing.
  if (name.endsWith('.html') || isTranslation(name) || (await isOfThisRelease(name, response))) {
    await (await opened()).put(keyOf(name), response.clone()).catch(() => undefined);
  }
  return response;
}

const typeOf = ({ headers }: Response) => ({ 'Content-Type': headers.get('Content-Type') ?? '' });

const kept = async (name: string) => (await opened()).match(keyOf(name)).catch(() => undefined);

/** Answers for one of the editor's own files, by its path within the editor's folder. */
export function ownFile(name: string): Promise<Response> | undefined {
  // A host adds these by hand, so the newest is wanted.
  if (isTranslation(name)) {
    return fetchAndKeep(name).catch(async () => (await kept(name)) ?? Response.error());
  }
  return revisions.has(name) ? kept(name).then((found) => found ?? fetchAndKeep(name)) : undefined;
}

/** Fetches whatever is not yet kept. True if the whole editor now works offline. */
export async function keepAll(): Promise<boolean> {
  const missing = async () => {
    const have = new Set((await (await opened()).keys()).map(({ url }) => url));
    return [...revisions.keys()].filter((name) => !have.has(keyOf(name)));
  };
  await pLimit(4).map(await missing(), (name) => fetchAndKeep(name).catch(() => undefined));
  return (await missing()).length === 0;
}

export async function dropOlderReleases(): Promise<void> {
  const cache = await opened();
  const current = new Set([...revisions.keys()].map(keyOf));
  const stale = (await cache.keys()).filter(({ url }) => !current.has(url) && !url.endsWith('?'));
  await Promise.all(stale.map((request) => cache.delete(request)));
}
