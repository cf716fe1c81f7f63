import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { filesIn } from './output.ts';
import { BUNDLES } from './workspace.ts';

/** A start tag. Text has `<` escaped, so an author's words never match. */
const TAG = /<[a-z][^\s>]*(?:"[^"]*"|[^">])*>/gi;
const BUNDLE_URL = new RegExp(
  `(?<=\\s(?:src|href|srcset|poster)="(?:[^"]*,\\s*)?)/(?=${BUNDLES}/)`,
  'g',
);

const LINK = /\s(?:src|href|srcset|poster)="[^"]*"/g;
const BUNDLE = new RegExp(`${BUNDLES}/[^\\s",?#]+`, 'g');

/** The bundles that a page's tags link to, as paths within the site. */
export const bundlesLinked = (html: string): string[] =>
  (html.match(TAG) ?? [])
    .filter((tag) => tag.includes(`${BUNDLES}/`))
    .flatMap((tag) => tag.match(LINK)?.join().match(BUNDLE) ?? [])
    .map((url) => unescape(url));

/** Astro links its bundles from the host's root, and has no setting for relative links. */
export async function relativise(site: string): Promise<void> {
  for (const file of filesIn(site).filter((name) => name.endsWith('.html'))) {
    const up = '../'.repeat(file.split('/').length - 1) || './';
    // Source lines serve only the loss check.
    const lines = path.basename(file) === 'print-preview.html' ? '$&' : '';
    const html = await readFile(path.join(site, file), 'utf8');
    const tidy = (tag: string) => tag.replace(BUNDLE_URL, up).replace(/ data-line="\d+"/, lines);
    await writeFile(path.join(site, file), html.replace(TAG, tidy));
  }
}
