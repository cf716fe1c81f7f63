import ignore from 'ignore';
import path from 'pathe';
import { VFile } from 'vfile';
import { z } from 'zod';
import { isIndex } from '../../model/chapter-paths.ts';
import {
  checkedYaml,
  isWithin,
  nameOf,
  type NavEntry,
  optionalText,
  type OtherSite,
  type ReadFile,
  readYaml,
} from './site.ts';

const SETTINGS = {
  site_name: optionalText,
  docs_dir: optionalText,
  draft_docs: optionalText,
  exclude_docs: optionalText,
  not_in_nav: optionalText,
  theme: z.object({ language: optionalText, locale: optionalText }).optional().catch(undefined),
  nav: z.array(z.unknown()).optional().catch(undefined),
};

/** `dir` is the book's own folder, which may be the folder of pages, with the settings above it. */
export function mkdocs(read: ReadFile, dir: string): OtherSite | undefined {
  for (const top of ['.', '..']) {
    const text = read(path.join(top, 'mkdocs.yml')) ?? read(path.join(top, 'mkdocs.yaml'));
    const settings = readYaml(text, SETTINGS);
    if (!settings) continue;
    const pages = path.relative(dir, path.resolve(dir, top, settings.docs_dir ?? 'docs')) || '.';
    if (top === '..' && pages !== '.') continue;

    const matches = (...patterns: (string | undefined)[]) => {
      const rules = ignore().add(patterns.join('\n'));
      return (name: string) => isWithin(pages, name) && rules.ignores(path.relative(pages, name));
    };
    const nav = settings.nav && entriesOf(settings.nav, 0, pages);
    const isSetApart = matches(settings.not_in_nav);
    return {
      title: settings.site_name,
      language: settings.theme?.language ?? settings.theme?.locale,
      nav,
      list: new VFile({ path: path.join(top, 'mkdocs.yml'), value: text }),
      settings: checkedYaml(path.join(top, 'mkdocs.yml'), text),
      hides: matches(settings.draft_docs, settings.exclude_docs),
      hasPage: (draft) => isWithin(pages, nameOf(draft)),
      isUnlisted: (draft) =>
        nav ? !nav.some(({ file }) => file === nameOf(draft)) : isSetApart(nameOf(draft)),
    };
  }
  return undefined;
}

/** An item is a path, or a title with a path or with a list of further items. */
function entriesOf(items: unknown[], depth: number, pages: string): NavEntry[] {
  return items.flatMap((item): NavEntry[] => {
    const [title, value] =
      item instanceof Object ? (Object.entries(item)[0] ?? []) : [undefined, item];
    if (typeof value === 'string') return [{ file: path.join(pages, value), title, depth }];
    if (!Array.isArray(value)) return [];
    const [first, ...rest] = entriesOf(value, depth + 1, pages);
    if (!first) return [];
    // A section that opens with an index has that as its own page.
    if (isIndex(first.file) && !first.part) return [{ ...first, title, depth }, ...rest];
    const part = [title, first.part].filter(Boolean).join(' › ');
    return [{ ...first, part }, ...rest].map((entry) => ({ ...entry, depth: entry.depth - 1 }));
  });
}
