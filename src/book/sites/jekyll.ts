import ignore from 'ignore';
import path from 'pathe';
import { z } from 'zod';
import { hidingIn } from '../../markdown/hidden/flags.ts';
import { isIndex } from '../../model/chapter-paths.ts';
import {
  checkedYaml,
  isWithin,
  optionalText,
  type OtherSite,
  type ReadFile,
  readYaml,
} from './site.ts';

const SETTINGS = {
  title: optionalText,
  lang: optionalText,
  locale: optionalText,
  exclude: z.array(z.string()).catch([]),
  collections: z.union([z.array(z.string()), z.record(z.string(), z.unknown())]).catch([]),
  defaults: z
    .array(
      z.object({
        scope: z.object({ path: optionalText, type: optionalText }).optional().catch(undefined),
        values: z.record(z.string(), z.unknown()).catch({}),
      }),
    )
    .catch([]),
};

/** GitHub Pages makes no page of these, unless they have front matter. */
const PAPERS = /^(readme|licen[cs]e|changelog|contributing|code_of_conduct|copying)\.md$/i;

/** Jekyll, with the front matter of Just the Docs. Its settings may be at the top, in `docs`, or above that. */
export function jekyll(read: ReadFile, dir: string, files: string[]): OtherSite | undefined {
  for (const top of path.basename(dir) === 'docs' ? ['.', '..'] : ['.', 'docs']) {
    const text = read(path.join(top, '_config.yml')) ?? read(path.join(top, '_config.yaml'));
    const settings = readYaml(text, SETTINGS);
    if (!settings) continue;

    const { collections } = settings;
    const named = Array.isArray(collections) ? collections : Object.keys(collections);
    const excluded = ignore().add(settings.exclude.map((entry) => path.join('/', entry)));
    const unbuilt = ignore().add([
      '_*/',
      '/vendor/',
      ...['posts', ...named].map((name) => `!_${name}/`),
    ]);
    const within = (name: string) =>
      path.relative(path.resolve(dir, top), path.resolve(dir, name)).normalize();
    const isInSite = (name: string) => isWithin('.', within(name));
    const hasIndex = files.some((name) => isIndex(name) && /^index\.\w+$/.test(within(name)));
    return {
      title: settings.title,
      language: settings.lang ?? settings.locale,
      settings: checkedYaml(path.join(top, '_config.yml'), text),
      hides: (name) => isInSite(name) && excluded.ignores(within(name)),
      isSecret({ file }) {
        const name = within(file.path);
        const type = /^_([^/]+)\//.exec(name)?.[1] ?? 'pages';
        const defaults = settings.defaults
          .filter(({ scope }) => (scope?.type ?? type) === type)
          .map(({ scope, values }) => ({
            folder: scope?.path?.replace(/^\/|\/$/g, '') ?? '',
            values,
          }))
          .filter(({ folder }) => isWithin(folder || '.', name) || path.matchesGlob(name, folder))
          // The narrowest scope wins, and the page's own word over them all.
          .sort((a, b) => a.folder.length - b.folder.length);
        const flags = [...defaults.map(({ values }) => values), file.data.frontmatter ?? {}];
        const merged = new Map(flags.flatMap((each) => Object.entries(each)));
        return isInSite(file.path) && hidingIn([...merged]).secret === true;
      },
      hasPage({ file }) {
        if (!isInSite(file.path) || unbuilt.ignores(within(file.path))) return false;
        // A README stands in for a missing index.
        const isPaper = PAPERS.test(within(file.path)) && (hasIndex || !isIndex(file.path));
        return !isPaper || file.data.frontmatter !== undefined;
      },
      isUnlisted: ({ file }) => file.data.frontmatter?.nav_exclude === true,
    };
  }
  return undefined;
}
