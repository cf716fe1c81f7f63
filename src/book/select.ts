import path from 'pathe';
import { didYouMean, nearest, refuse, warn } from '../markdown/report.ts';
import { chapterExtension } from '../model/chapter-paths.ts';
import { byPath } from './order.ts';
import { unusable, type SettingsFile } from './settings/read.ts';
import type { Message } from '../model/book.ts';
import type { FileFault, Source } from '../model/source.ts';
import { settingMend } from './settings/edit.ts';

/** The files that an entry of `chapters` or `exclude` names: a file, a folder or a glob pattern. */
function matching(entry: string, files: string[]): string[] {
  const name = path
    .normalize(entry.replaceAll('\\', '/'))
    .replace(/^\/|\/$/g, '')
    .normalize();
  const exact = files.filter((file) => file.normalize() === name);
  if (exact.length > 0) return exact;
  return files.filter((each) => {
    const file = each.normalize();
    return (
      file.replace(chapterExtension, '') === name ||
      file.startsWith(`${name}/`) ||
      path.matchesGlob(file, name)
    );
  });
}

const LINK_FAULTS: Record<FileFault, string> = {
  outside: 'leads outside the book’s folder, so it is not published. Put a copy in its place',
  dangling: 'leads to nothing. Mend it or remove it',
  looping: 'leads round in a loop. Mend it or remove it',
  missing: 'can’t be followed. Mend it or remove it',
};

/** The files that are chapters, and a message about each link or file that may have been meant as one. */
export function selectChapters(
  source: Source,
  settingsFile: SettingsFile,
  isUnpublished: (name: string) => boolean,
): { names: string[]; messages: Message[] } {
  if (source.single) return { names: [source.single], messages: [] };
  const { exclude } = settingsFile.settings;
  const isWanted = (name: string) => !exclude.some((entry) => matching(entry, [name]).length > 0);
  const messages = source.badLinks
    .filter(({ name }) => isWanted(name))
    // A link to one picture gets its message where the picture is used.
    .filter(({ name, isText }) => isText || !path.extname(name))
    .map(({ name, fault, isText }): Message => ({
      rule: 'file-link',
      severity: isText ? 'error' : 'warning',
      file: name,
      line: 1,
      subject: name,
      cites: ['exclude'],
      message: `This is a symbolic link that ${LINK_FAULTS[fault]}, or list it under \`exclude\`.`,
    }));
  messages.push(...source.files.filter(isWanted).flatMap(secondEnding));
  return { names: inOrder(source.files, settingsFile, messages, isUnpublished), messages };
}

/** Notepad and TextEdit add an ending of their own, which Windows and macOS then hide. */
function secondEnding(file: string): Message[] {
  const [, meant, ending] = /([^/]+\.(?:mdx?|ya?ml))(\.(?:txt|rtf))$/i.exec(file) ?? [];
  if (!meant) return [];
  const message = `This file is not read, since its name ends in \`${ending}\`, which your computer may hide. Save it as plain text, named \`${meant}\`.`;
  return [{ rule: 'file-name', severity: 'warning', file, line: 1, message }];
}

/** In the order listed in the settings, or else by name. */
function inOrder(
  files: string[],
  { settings, file, lineOf }: SettingsFile,
  ofLinks: Message[],
  isUnpublished: (name: string) => boolean,
): string[] {
  // A theme's folder may have a README.
  const themes = files.flatMap((name) => /^(.+\/)theme\.ya?ml$/.exec(name)?.[1] ?? []);
  const all = files
    .filter((name) => chapterExtension.test(name) && !name.startsWith('editions/'))
    .filter(
      (name) =>
        !themes.some(
          (folder) => name.startsWith(folder) && repositoryPapers.test(name.slice(folder.length)),
        ),
    )
    .sort(byPath);
  const excluded = new Set(settings.exclude.flatMap((entry) => matching(entry, all)));
  const kept = all.filter((name) => !excluded.has(name) && !isUnpublished(name));
  if (!settings.chapters) return kept;

  const named = new Set(
    settings.chapters
      .map((entry) => matching(entry, all))
      .filter((found) => found.length === 1)
      .flat(),
  );
  const listed = new Set<string>();
  settings.chapters.forEach((entry, index) => {
    const found = matching(entry, all);
    if (found.length === 0) {
      const instead = nearest(entry, all);
      const reason = `No chapter matches \`${entry}\`.${didYouMean(instead) || ' Expected a .md or .mdx file, or a folder of them, inside the book’s folder.'}`;
      refuse(file, 'chapter-missing', lineOf(['chapters', index]), reason, {
        subject: entry,
        instead,
      });
    }
    // A file that has an entry of its own goes there, and not with its folder.
    for (const name of found) {
      // What another tool holds back is taken only by its own name.
      const isNamed =
        name.startsWith(entry) && !name.slice(entry.length).includes('/') && found.length === 1;
      if (excluded.has(name) || (isUnpublished(name) && !isNamed)) continue;
      if (found.length === 1 || !named.has(name)) listed.add(name);
    }
  });
  if (file.messages.some(({ ruleId }) => ruleId === 'chapter-missing'))
    throw unusable(file, ofLinks);

  for (const name of kept.filter((each) => !listed.has(each) && !repositoryPapers.test(each))) {
    const reason = `\`${name}\` is not in \`chapters\`, so it is left out. List it there, or under \`exclude\`.`;
    const { exclude, chapters } = settings;
    const mends = [
      settingMend('Add it to the chapters', file, ['chapters'], [...chapters, name]),
      settingMend('Leave it out', file, ['exclude'], [...exclude, name]),
    ];
    warn(file, 'chapter-unlisted', lineOf(['chapters']), reason, { subject: name, mends });
  }
  return [...listed];
}

const repositoryPapers = /^(readme|licen[cs]e|changelog|contributing)\.md$/i;
