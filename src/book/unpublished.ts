import ignore from 'ignore';
import path from 'pathe';
import { z } from 'zod';
import { parseYaml } from '../markdown/yaml.ts';
import { stemOf } from '../model/chapter-paths.ts';
import type { Host } from '../model/host.ts';
import type { Source } from '../model/source.ts';
import type { Draft } from './drafts.ts';

const lines = z.string().catch('');
const config = z
  .object({
    docs_dir: z.string().catch('docs'),
    draft_docs: lines,
    exclude_docs: lines,
    exclude: z.array(z.string()).catch([]),
  })
  .optional()
  .catch(undefined);

function readConfig(source: Source | undefined, name: string) {
  try {
    const text = source && new TextDecoder().decode(source.read(name));
    return config.parse(
      text && parseYaml(text, { schema: 'failsafe', uniqueKeys: false }).document.toJS(),
    );
  } catch {
    // Most books have no such file.
    return undefined;
  }
}

/** Tells the files that Jekyll or MkDocs, by a folder's name or by their settings, would not publish. */
export function unpublishedIn(source: Source, host: Host): (name: string) => boolean {
  const own = (name: string) => readConfig(source.files.includes(name) ? source : undefined, name);
  const jekyll = ignore()
    .add('_drafts/')
    .add((own('_config.yml')?.exclude ?? []).map((entry) => path.join('/', entry)));

  // MkDocs' settings lie beside its folder of pages, which may be all of the book.
  const isDocs = path.basename(source.dir) === 'docs';
  const inside = own('mkdocs.yml');
  const site =
    inside ?? readConfig(isDocs ? host.open(path.dirname(source.dir)) : undefined, 'mkdocs.yml');
  const mkdocs = ignore().add([site?.draft_docs, site?.exclude_docs].join('\n'));

  return (name) => {
    const page = inside ? path.relative(inside.docs_dir, name) : name;
    return jekyll.ignores(name) || (ignore.isPathValid(page) && mkdocs.ignores(page));
  };
}

/**
 * The chapters that are not drafts. Those in the folder of a draft are secret if it is, or if it is
 * Hugo's `_index.md`, which holds back its whole section.
 */
export function withoutDrafts(all: Draft[]): Draft[] {
  const closed = all
    .filter(
      ({ file: { data, stem } }) => data.matter?.draft && (data.matter.secret ?? stem === '_index'),
    )
    .map(({ file }) => `${file.stem === '_index' ? path.dirname(file.path) : stemOf(file.path)}/`);
  const kept = all.filter(({ file }) => !file.data.matter?.draft);
  for (const { file } of kept) {
    if (closed.some((folder) => file.path.startsWith(folder)))
      file.data = { ...file.data, matter: { secret: true, ...file.data.matter } };
  }
  return kept;
}
