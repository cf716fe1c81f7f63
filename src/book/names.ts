import path from 'pathe';
import { stemOf } from '../model/chapter-paths.ts';
import { capitalised } from '../words/capitalised.ts';

/** Pages that Rollfold makes itself. */
const reserved = ['index', '404', 'referee-screen', 'print-it', 'print-preview'];

/** Lower-case words joined by hyphens. Latin letters lose their accents; other scripts are kept. */
export function slugify(text: string): string {
  const words = text
    .normalize('NFKD')
    .replace(/(?<=\p{Script=Latin})\p{M}+|['’]/gu, '')
    .normalize('NFC')
    .toLowerCase()
    .match(/[\p{L}\p{N}\p{M}]+/gu);
  // Short enough for a file name in any script.
  return (words ?? [])
    .join('-')
    .replace(/^(.{56}).+/u, '$1')
    .replace(/-$/, '');
}

/** `02 - Combat` → `Combat`, but `5e rules` and `100 Rumours` keep their numbers. */
export const unnumbered = (name: string): string =>
  name.replace(
    /^\d+\s+[-–_]\s*(?=\S)|^(\d+(\.\d+)*\s*[-–_.)]\s*|\d{1,2}\s+)(?=[^\d\s])|^\d+[-–_]\s*(?=\S)/,
    '',
  );

/** True of `2-rules/rules.md`, which heads its folder. */
export const isNamedForFolder = (file: string): boolean =>
  path.basename(file, path.extname(file)).toLowerCase() ===
  unnumbered(path.basename(path.dirname(file))).toLowerCase();

/** A title for a file or folder that states none. */
export function titleFromName(name: string): string {
  const bare = unnumbered(name.normalize());
  const words = bare.includes(' ') ? bare : bare.replace(/[-_]+/g, ' ').trim() || bare;
  return capitalised(words);
}

/**
 * A slug for each file. It comes from the file's name alone, so that moving or renumbering a
 * chapter keeps its address; only a clash brings in the folder, the number or a count.
 */
export function assignSlugs(files: { path: string; slug?: string }[]): Map<string, string> {
  const taken = new Set(reserved);
  const slugs = new Map<string, string>();
  const depth = (file: string) => stemOf(file).split('/').length;
  const byClaim = files.toSorted(
    (a, b) =>
      Number(!a.slug) - Number(!b.slug) ||
      depth(a.path) - depth(b.path) ||
      (a.path < b.path ? -1 : 1),
  );
  for (const file of byClaim) {
    const parts = stemOf(file.path).split('/');
    const name = slugify(file.slug ?? unnumbered(parts.at(-1) ?? '')) || 'chapter';
    const choices = [
      name === 'index' ? 'introduction' : name,
      slugify(parts.slice(-2).map(unnumbered).join(' ')),
      slugify(parts.join(' ')),
    ];
    let slug = choices.find((choice) => choice && !taken.has(choice));
    for (let count = 2; !slug || taken.has(slug); count++) slug = `${name}-${count}`;
    taken.add(slug);
    slugs.set(file.path, slug);
  }
  return slugs;
}
