import { checkCount, isIgnored, OUTPUT_MARKER } from '../open/limits.ts';
import { bytesOf, type Content } from '../state/files.ts';

/** Changes whenever the file does. */
export const stateOf = (file: File | undefined): string =>
  file ? `${file.size} ${file.lastModified}` : '';

/** Every file of the book in a folder, by its path. None is read. */
export async function listFolder(top: FileSystemDirectoryHandle): Promise<Map<string, File>> {
  const files = new Map<string, File>();
  async function enter(folder: FileSystemDirectoryHandle, prefix: string): Promise<void> {
    const children = await Array.fromAsync(folder.values());
    if (prefix && children.some(({ name }) => name === OUTPUT_MARKER)) return;
    for (const child of children.filter(({ name }) => !isIgnored(name))) {
      if (child.kind === 'directory') await enter(child, `${prefix}${child.name}/`);
      else checkCount(files.set(prefix + child.name, await child.getFile()).size, top.name);
    }
  }
  await enter(top, '');
  return files;
}

function unlessMissing(error: Error): undefined {
  if (error.name !== 'NotFoundError') throw error;
}

/**
 * Writes or deletes a file, but only if it is still as it was `seen`. Gives its new state, or nothing
 * if another program got there first.
 */
export async function replaceFile(
  top: FileSystemDirectoryHandle,
  path: string,
  content: Content | undefined,
  seen: File | undefined,
): Promise<string | undefined> {
  const parts = path.split('/');
  const name = parts.pop() ?? '';
  let folder = top;
  for (const part of parts) folder = await folder.getDirectoryHandle(part, { create: true });

  const existing = await folder.getFileHandle(name).catch(unlessMissing);
  const before = await existing?.getFile();
  if (stateOf(before) !== stateOf(seen)) return undefined;
  if (content === undefined) return folder.removeEntry(name).then(() => '');

  const usesReturns = typeof content === 'string' && (await before?.text())?.includes('\r\n');
  const bytes = bytesOf(usesReturns ? content.replaceAll('\n', '\r\n') : content);
  const handle = existing ?? (await folder.getFileHandle(name, { create: true }));
  const stream = await handle.createWritable();
  await stream.write(bytes);
  // The file is replaced on closing, so this is the last moment to look.
  if (existing && stateOf(await handle.getFile()) !== stateOf(before)) {
    return stream.abort().then(() => undefined);
  }
  await stream.close();
  // A state that no file has, so the next look reads what is really there.
  return 'written';
}
