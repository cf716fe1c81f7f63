import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { Manifest } from 'vite';
import { SCRIPT_MANIFEST } from '../site/vite/script-manifest.ts';
import { filesIn } from './output.ts';
import { bundlesLinked } from './relativise.ts';

const PRINT_ONLY = /(^|\/)(print-preview\.html|epub\.trees\.html|print-assets)(\/|$)/;

/**
 * A filter that leaves out what no reader needs: the printing browser's page, pictures and bundles,
 * and the scripts of elements that the book never uses. Paged.js alone would outweigh the rest.
 */
export function withoutPrintFiles(site: string): (file: string) => boolean {
  const read = (file: string) => readFileSync(path.join(site, file), 'utf8');
  const manifest = JSON.parse(read(SCRIPT_MANIFEST)) as Manifest;
  const scripts = new Map(Object.values(manifest).map((chunk) => [chunk.file, chunk]));
  const unwanted = new Set([...scripts.keys()].filter((file) => file.endsWith('.js')));
  unwanted.add(SCRIPT_MANIFEST);
  const wanted = new Set<string>();
  for (const page of filesIn(site).filter((file) => file.endsWith('.html'))) {
    const list = PRINT_ONLY.test(page) ? unwanted : wanted;
    for (const bundle of bundlesLinked(read(page))) list.add(bundle);
  }
  for (const bundle of wanted) {
    const { imports = [], dynamicImports = [], css = [], assets = [] } = scripts.get(bundle) ?? {};
    const modules = [...imports, ...dynamicImports].flatMap((id) => manifest[id]?.file ?? []);
    for (const file of [...modules, ...css, ...assets]) wanted.add(file);
  }
  return (file) => {
    const name = path.relative(site, file).replaceAll(path.sep, '/');
    return !PRINT_ONLY.test(name) && (wanted.has(name) || !unwanted.has(name));
  };
}
