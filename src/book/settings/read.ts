import { VFile } from 'vfile';
import { isMap } from 'yaml';
import { refuse } from '../../markdown/report.ts';
import { checkComments, parseYaml } from '../../markdown/yaml.ts';
import { BookError } from '../../model/error.ts';
import type { Source } from '../../model/source.ts';
import { readText } from '../files.ts';
import { messagesOf } from '../messages.ts';
import { explain } from './explain.ts';
import { settingsSchema, settingsVersion, type Settings } from '../../model/settings/book.ts';
import { dropBlanks, mend, override } from './mend.ts';
import { ruleProblems } from './rules.ts';
import type { Message } from '../../model/book.ts';
import { lineFinder, type LineOf, settingLines } from './lines.ts';
import { settingsFileIn } from './edit.ts';

export interface SettingsFile {
  settings: Settings;
  /** Those that the author gave, where a default can't be told from a choice. */
  given: { language?: unknown; words?: object };
  /** Absent where the book has none. */
  name: string | undefined;
  file: VFile;
  lineOf: LineOf;
  lines: Record<string, number>;
}

export const unusable = (file: VFile, causes: Message[] = []) =>
  new BookError(`The settings in ${file.path} can't be used.`, [...messagesOf(file), ...causes]);

/** Reads `book.yaml`, if there is one. An override, such as `print.trim=a4`, replaces a setting. */
export function readSettings(source: Source, overrides: string[]): SettingsFile {
  const name = settingsFileIn(source.files);
  const isWritten = source.files.includes(name);
  const file = isWritten ? readText(source, name) : new VFile({ path: name, value: '' });
  const parsed = parseYaml(String(file));
  const { document, fault } = parsed;
  const lineOf = lineFinder(parsed);

  const version = Number(isMap(document.contents) && document.get('version'));
  if (fault) {
    refuse(file, 'settings-syntax', fault.line, fault.reason);
  } else if (version > settingsVersion) {
    const reason = `These settings are version ${version}, and this Rollfold reads version ${settingsVersion}. Update Rollfold, or remove \`version\` if you meant it to number your book.`;
    refuse(file, 'settings-version', lineOf(['version']), reason);
  }
  if (file.messages.length > 0) throw unusable(file);

  checkComments(file, parsed);
  const lines = settingLines(parsed);
  dropBlanks(document);
  const overridden = new Map(overrides.map((text) => [text, override(document, text)]));
  const validate = () => settingsSchema.safeParse(document.toJS() ?? {}, { reportInput: true });
  let result = validate();
  // `authors: 1984` takes two rounds: into a list, then into text.
  for (let round = 0; round < 2 && !result.success; round++) {
    for (const issue of result.error.issues) mend(document, issue);
    result = validate();
  }
  const problems = result.success
    ? ruleProblems(result.data)
    : result.error.issues.flatMap(explain);
  if (result.success && problems.length === 0)
    return {
      settings: result.data,
      given: (document.toJS() ?? {}) as object,
      name: isWritten ? name : undefined,
      file,
      lineOf,
      lines,
    };

  for (const { path, reason, details } of problems.sort(
    (a, b) => lineOf(a.path) - lineOf(b.path),
  )) {
    for (const [text, keys] of overridden) {
      const isCause = path.length > 0 && keys.every((key, at) => key === (path[at] ?? key));
      if (isCause) throw new BookError(`--set ${text}: ${reason}`);
    }
    refuse(file, 'settings-invalid', lineOf(path), reason, details);
  }
  throw unusable(file);
}
