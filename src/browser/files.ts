import { element } from './dom.ts';

/** More than a browser would store. */
const LARGEST_FILE = 10_000_000;

/** Hands the reader a file to keep. */
export function saveFile(name: string, text: string, type = 'application/json'): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  element('a', { href, download: name }).click();
  URL.revokeObjectURL(href);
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
