import escapeStringRegexp from 'escape-string-regexp';
import { parse as parseToml, TomlError } from 'smol-toml';
import type { VFile } from 'vfile';
import { visit } from 'yaml';
import { z } from 'zod';
import { checkSettingMarks } from '../hidden/slips.ts';
import { linesOf } from '../places.ts';
import { warn } from '../report.ts';
import { checkComments, type ParsedYaml, parseYaml } from '../yaml.ts';
import { hidingIn, looseKeys } from '../hidden/flags.ts';
import { matterIn } from './matter-fences.ts';

const text = z
  .union([z.string(), z.number(), z.boolean()])
  .transform(String)
  .pipe(z.string().trim().min(1));
const number = text.transform(Number).pipe(z.number()).describe('a number');
const flag = text.pipe(z.stringbool()).describe('true or false');

// Other tools own the rest of the keys, and any of these may be left empty.
const keys = z.object({
  title: text.optional(),
  slug: text.optional(),
  parent: text.optional(),
  grand_parent: text.optional(),
  permalink: text.optional(),
  redirect_from: z.array(text).or(text).optional(),
  aliases: z.array(text).or(text).optional(),
  order: number.optional(),
  nav_order: number.optional(),
  sidebar_position: number.optional(),
  icon: text.optional(),
  worksheet: flag.optional(),
  draft: flag.optional(),
  secret: flag.optional(),
  editions: z
    .array(z.string())
    .or(text.transform((ids) => ids.split(/[\s,]+/)))
    .optional(),
});

export type FrontMatter = z.output<typeof keys>;

declare module 'vfile' {
  interface DataMap {
    /** The keys that Rollfold acts on. */
    matter: FrontMatter;
    /** Every key, for an MDX chapter's own use. */
    frontmatter: Record<string, unknown>;
    /** The line that closes it. */
    matterEnd: number;
  }
}

const record = z.record(z.string(), z.unknown()).catch({});

/** `typed` has numbers as they were typed, so that the title `1.10` stays so. */
type Read = { values: unknown; typed: unknown } | { fault: NonNullable<ParsedYaml['fault']> };

/** Moves the front matter into `file.data`, leaving blank lines so that no other line moves. */
export function takeFrontMatter(file: VFile): void {
  const source = String(file);
  const { whole, opening, written, isToml } = matterIn(source);
  if (!whole) return;
  const above = opening.split('\n').length - 1;
  file.data.matterEnd = whole.trimEnd().split('\n').length;

  const read = isToml ? readToml(written) : readYaml(written, file, above);
  if ('fault' in read) {
    const { line, reason } = read.fault;
    warn(file, 'front-matter', above + line, `${reason} The front matter is ignored.`);
    // A slip must not publish a secret.
    const loose = looseKeys(written);
    const isKept = loose.some(([key]) => key === 'editions');
    file.data.matter = { ...hidingIn(loose), ...(isKept && { secret: true }) };
  } else {
    file.data.frontmatter = record.parse(read.values);
    const typed = record.parse(read.typed);
    // With no space after its colon, a flag is read as part of another value.
    const loose = looseKeys(written.replace(/^(?!\w+:\w).*/gm, ''));
    file.data.matter = {
      ...usableKeys(typed, file),
      ...hidingIn([...Object.entries(typed), ...loose]),
    };
    // Of a `.md` chapter's front matter, only the title is published.
    const shown = /\.mdx$/i.test(file.path) ? whole : whole.replace(/^(?!title\b).*/gim, '');
    if (!file.data.matter.secret) checkSettingMarks(file, shown);
  }
  file.value = whole.replace(/[^\n]/g, '') + source.slice(whole.length);
}

function readYaml(written: string, file: VFile, above: number): Read {
  const parsed = parseYaml(written, { uniqueKeys: false });
  const { document, fault } = parsed;
  if (fault) return { fault };
  checkComments(file, parsed, above, (key) => key.toLowerCase() in keys.shape);
  const values: unknown = document.toJS();
  visit(document, {
    Scalar: (_, node) => void (typeof node.value === 'number' && (node.value = node.source)),
  });
  return { values, typed: document.toJS() };
}

function readToml(written: string): Read {
  try {
    const { weight, ...rest } = parseToml(written);
    // An `.mdx` chapter gets plain data, in which a date is text.
    const values: unknown = JSON.parse(JSON.stringify({ order: weight, ...rest }));
    return { values, typed: values };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const typed = written.split('\n')[error.line - 1]?.trim().slice(0, 80) ?? '';
    const reason = `\`${typed}\` is not valid TOML. Write each setting as \`name = "value"\`.`;
    return { fault: { line: error.line, reason } };
  }
}

function usableKeys(typed: Record<string, unknown>, file: VFile): FrontMatter {
  const usable: Record<string, unknown> = {};
  for (const [written, value] of Object.entries(typed)) {
    const key = written.toLowerCase();
    if (!Object.hasOwn(keys.shape, key) || value === null || value === '') continue;
    const schema = keys.shape[key as keyof FrontMatter].unwrap();
    if (schema.safeParse(value).success) {
      usable[key] = value;
      continue;
    }
    const found = JSON.stringify(value);
    const reason = `Expected ${schema.description ?? 'text'} for \`${key}\`, found \`${found}\`, so it is ${/^(secret|draft)$/.test(key) ? 'taken as true' : 'ignored'}.`;
    warn(file, 'front-matter', lineOfKey(file, key), reason, { subject: key, cites: [found] });
  }
  return keys.parse(usable);
}

/** The line of the front matter that sets a key, or else the last of several nested ones. */
export function lineOfKey(file: VFile, ...path: string[]): number {
  const lines = linesOf(file).slice(0, file.data.matterEnd ?? 0);
  let line = 0;
  for (const [depth, key] of path.entries()) {
    const opening = depth === 0 ? '^' : '(?:^|[\\s{,])';
    const pattern = new RegExp(`${opening}["']?${escapeStringRegexp(key)}["']?\\s*[:=]`, 'i');
    line = Math.max(
      line,
      lines.findIndex((each, at) => at >= line && pattern.test(each)),
    );
  }
  return line + 1;
}
