import type { VFile } from 'vfile';
import { isMap, isNode } from 'yaml';
import { refuse } from '../../markdown/report.ts';
import { parseYaml } from '../../markdown/yaml.ts';
import type { Source as BookSource } from '../../model/source.ts';
import { readText } from '../files.ts';
import { explain } from './explain.ts';
import { dropBlanks, mend } from './mend.ts';
import type { SettingsFile } from './read.ts';
import { type EditionFile, editionSchema } from '../../model/settings/edition.ts';

/** A YAML file that names pictures and fonts, and takes the messages about them. */
export type Source = Pick<SettingsFile, 'file' | 'lineOf'>;

/** Reads an `edition.yaml`. One that can't be used is empty, and its file carries the errors. */
export async function readEditionFile(
  from: BookSource,
  name: string,
): Promise<Source & { data: Partial<EditionFile> }> {
  const file: VFile = readText(from, name);
  const { document, lineAt, fault } = parseYaml(String(file));
  const lineOf: Source['lineOf'] = (path) => {
    const holder = document.getIn(path.slice(0, -1), true);
    const pair = isMap(holder) && holder.items.find(({ key }) => String(key) === path.at(-1));
    if (pair && isNode(pair.key) && pair.key.range) return lineAt(pair.key.range[0]);
    return path.length > 0 ? lineOf(path.slice(0, -1)) : 1;
  };
  if (fault) {
    refuse(file, 'edition-syntax', fault.line, fault.reason);
    return { file, lineOf, data: {} };
  }

  dropBlanks(document);
  const validate = () => editionSchema.safeParse(document.toJS() ?? {}, { reportInput: true });
  for (const issue of validate().error?.issues ?? []) mend(document, issue);
  const { data = {}, error } = validate();
  const problems = (error?.issues ?? []).flatMap((issue) =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          path: [...issue.path, key],
          reason: `An edition has no setting \`${[...issue.path, key].join('.')}\`.`,
        }))
      : explain(issue),
  );
  for (const { path, reason } of problems) refuse(file, 'edition-invalid', lineOf(path), reason);
  return { file, lineOf, data };
}
