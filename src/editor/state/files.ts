/** Text has `\n` for its line ends. Pictures, fonts and all else are bytes. */
export type Content = string | Uint8Array;

/** A book's files, by their paths within it, with forward slashes. */
export type Files = ReadonlyMap<string, Content>;

/** New contents by path. `null` deletes a file, so a rename is two entries. */
export type Changes = Record<string, Content | null>;

const TEXT = /\.(mdx?|markdown|txt|ya?ml|toml|css|[ct]sv|json|[jt]s|astro)$/i;

export const isPicture = (name: string): boolean => /\.(png|jpe?g|webp|avif|gif|svg)$/i.test(name);

/** Text that isn't UTF-8 stays as its bytes, which the loader reads or refuses as it would on disk. */
export function contentOf(name: string, bytes: Uint8Array): Content {
  if (!TEXT.test(name)) return bytes;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes).replace(/\r\n?/g, '\n');
  } catch {
    return bytes;
  }
}

export const bytesOf = (content: Content): Uint8Array<ArrayBuffer> =>
  typeof content === 'string'
    ? new TextEncoder().encode(content)
    : (content as Uint8Array<ArrayBuffer>);

export function isSame(a: Content | null | undefined, b: Content | null | undefined): boolean {
  if (!(a instanceof Uint8Array && b instanceof Uint8Array)) return (a ?? null) === (b ?? null);
  return a === b || (a.length === b.length && a.every((byte, index) => byte === b[index]));
}

export function withChanges(files: Files, changes: Changes): Files {
  const next = new Map(files);
  for (const [name, content] of Object.entries(changes)) {
    if (content === null) next.delete(name);
    else next.set(name, content);
  }
  return next;
}

/** What turns one set of files into another. */
export const changesBetween = (from: Files, to: Files): Changes =>
  Object.fromEntries(
    [...new Set([...from.keys(), ...to.keys()])]
      .filter((name) => !isSame(from.get(name), to.get(name)))
      .map((name) => [name, to.get(name) ?? null]),
  );

/** `name`, or else `name-2` and so on. Case is ignored, as it is on most disks. */
export function freeName(files: Files, name: string): string {
  const taken = new Set([...files.keys()].map((each) => each.toLowerCase()));
  let free = name;
  for (let n = 2; taken.has(free.toLowerCase()); n++) free = name.replace(/(\.\w+)?$/, `-${n}$1`);
  return free;
}
