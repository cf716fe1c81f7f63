import path from 'pathe';
import { VFile } from 'vfile';
import { z } from 'zod';
import { warn } from '../../markdown/report.ts';
import { parseYaml } from '../../markdown/yaml.ts';
import type { Host } from '../../model/host.ts';
import type { Source } from '../../model/source.ts';
import type { Draft } from '../drafts.ts';

/** What another tool's own settings say of a book. Paths are from the book's folder. */
export interface OtherSite {
  title?: string | undefined;
  language?: string | undefined;
  /** Its pages in order, where it lists them. */
  nav?: NavEntry[] | undefined;
  /** The file that lists them. */
  list?: VFile;
  /** Its settings, with a message if they can't all be read. */
  settings?: VFile;
  /** Whether it keeps a file back, as a draft. That holds whatever `book.yaml` lists. */
  hides?(name: string): boolean;
  /** Whether its settings keep a page from readers, as a flag in the page would. */
  isSecret?(draft: Draft): boolean;
  /** Whether a file is one of its pages, rather than a README or the like. */
  hasPage(draft: Draft): boolean;
  /** Whether a page is reached only by links. */
  isUnlisted?(draft: Draft): boolean;
}

export interface NavEntry {
  file: string;
  title?: string | undefined;
  depth: number;
  /** The heading, with no page of its own, that stands over this entry and those after it. */
  part?: string | undefined;
}

/** The text of a file, by its path from the book's folder. It may lie one folder above. Accents are composed. */
export type ReadFile = (name: string) => string | undefined;

export function readerOf(source: Source, host: Host): ReadFile {
  return (name) => {
    const isAbove = name.startsWith('../');
    const folder = isAbove ? host.open(path.dirname(source.dir)) : source;
    const own = isAbove ? name.slice('../'.length) : name;
    if (!folder || folder.faultOf(own)) return undefined;
    return new TextDecoder().decode(folder.read(own)).replace(/\r\n?/g, '\n').normalize();
  };
}

/** A setting of the wrong kind is passed over, since the file is another tool's to judge. */
export const optionalText = z.string().trim().min(1).optional().catch(undefined);

/** Every value is read as text, and tags such as `!!python/name` mean nothing. */
const AS_TEXT = { schema: 'failsafe', uniqueKeys: false, merge: true };

/** A slip in settings that hold pages back may lose one of them, so it stops the players' copy. */
export function checkedYaml(name: string, value = ''): VFile {
  const file = new VFile({ path: name, value });
  const { fault } = parseYaml(value, AS_TEXT);
  const holdsBack = /^\s*(exclude|exclude_docs|draft_docs|defaults) *:/m.test(value);
  const cost = holdsBack ? 'Pages that it holds back may be published.' : 'Some of it is not read.';
  if (fault)
    warn(
      file,
      holdsBack ? 'secret-unread' : 'foreign-syntax',
      fault.line,
      `${fault.reason} ${cost}`,
    );
  return file;
}

/** After a slip, what can be read still counts. */
export function readYaml<Shape extends z.ZodRawShape>(text: string | undefined, shape: Shape) {
  if (text === undefined) return undefined;
  const { document } = parseYaml(text, AS_TEXT);
  try {
    return z.object(shape).parse(document.toJS() ?? {});
  } catch {
    return z.object(shape).parse({});
  }
}

/** macOS may store an accent as a character of its own. */
export const nameOf = ({ file }: Draft): string => file.path.normalize();

export const isWithin = (folder: string, name: string): boolean =>
  !path.relative(folder, name).startsWith('../');
