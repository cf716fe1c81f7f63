import type { z } from 'zod';
import { checkSettingMarks } from '../../markdown/hidden/slips.ts';
import { refuse } from '../../markdown/report.ts';
import { checkComments, parseYaml } from '../../markdown/yaml.ts';
import type { Source } from '../../model/source.ts';
import { readText } from '../files.ts';
import { explain, type Problem } from './explain.ts';
import { lineFinder } from './lines.ts';
import { dropBlanks, mend } from './mend.ts';
import type { SettingsFile } from './read.ts';

/**
 * Reads an `edition.yaml` or a `theme.yaml`. One that can't be used is empty, and its file carries
 * the errors.
 */
export function readDesignFile<Data extends object>(
  source: Source,
  name: string,
  { kind, schema }: { kind: 'edition' | 'theme'; schema: z.ZodType<Data> },
): Pick<SettingsFile, 'file' | 'lineOf'> & { data: Partial<Data> } {
  const file = readText(source, name);
  const parsed = parseYaml(String(file));
  const { document, fault } = parsed;
  const lineOf = lineFinder(parsed);
  if (fault) {
    refuse(file, `${kind}-syntax`, fault.line, fault.reason);
    return { file, lineOf, data: {} };
  }

  checkComments(file, parsed);
  checkSettingMarks(file);
  dropBlanks(document);
  const validate = () => schema.safeParse(document.toJS() ?? {}, { reportInput: true });
  for (const issue of validate().error?.issues ?? []) mend(document, issue);
  const { data = {}, error } = validate();
  const subject = kind === 'theme' ? 'A theme' : 'An edition';
  const problems = (error?.issues ?? []).flatMap((issue): Problem[] =>
    issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({
          path: [...issue.path, key],
          reason: `${subject} has no setting \`${[...issue.path, key].join('.')}\`.`,
          details: { subject: key },
        }))
      : explain(issue),
  );
  for (const { path, reason, details } of problems)
    refuse(file, `${kind}-invalid`, lineOf(path), reason, details);
  return { file, lineOf, data };
}
