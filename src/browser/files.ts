import { element } from './dom.ts';

/** More than a browser would store. */
const LARGEST_FILE = 10_000_000;

/** Hands over a file to keep, through the browser's own downloads. */
export function saveFile(name: string, content: Blob | Uint8Array | string, type = ''): void {
  const href = URL.createObjectURL(new Blob([content as BlobPart], { type }));
  element('a', { href, download: name }).click();
  // Safari reads the address some time after the click.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The object in a file that the reader chose. It is empty if the file holds none. */
export async function readJson(file: File): Promise<Record<string, unknown>> {
  try {
    return file.size > LARGEST_FILE ? {} : { ...(JSON.parse(await file.text()) as object) };
  } catch {
    return {};
  }
}

/** Calls back with each file that is chosen, even the same one again. */
export function onFile(chooser: HTMLInputElement | null, chosen: (file: File) => unknown): void {
  chooser?.addEventListener('change', () => {
    const [file] = chooser.files ?? [];
    chooser.value = '';
    if (file) chosen(file);
  });
}
