import { checkCount, type Entry, entryOf, isIgnored, OUTPUT_MARKER } from './limits.ts';

const isFolder = (entry: FileSystemEntry): entry is FileSystemDirectoryEntry => entry.isDirectory;

async function childrenOf(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const [reader, children] = [folder.createReader(), [] as FileSystemEntry[]];
  // They come a hundred at a time.
  for (;;) {
    const more = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
    if (more.length === 0) return children;
    children.push(...more);
  }
}

/** The folders of a drop, and whatever came with them. It must be called while the drop is handled. */
export function droppedFolders({ items }: DataTransfer): FileSystemEntry[] | undefined {
  const tops = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return tops.some(isFolder) ? tops : undefined;
}

export async function entriesUnder(tops: FileSystemEntry[], name: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  async function enter(entry: FileSystemEntry): Promise<void> {
    if (isIgnored(entry.name)) return;
    if (isFolder(entry)) {
      const children = await childrenOf(entry);
      if (children.some((child) => child.name === OUTPUT_MARKER)) return;
      for (const child of children) await enter(child);
    } else {
      const file = await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
      checkCount(entries.push(entryOf(file, entry.fullPath.slice(1))), name);
    }
  }
  for (const top of tops) await enter(top);
  return entries;
}
