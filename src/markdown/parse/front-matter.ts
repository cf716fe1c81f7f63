import type { VFile } from 'vfile';
import { z } from 'zod';
import { tomlAsYaml, tomlFrontMatter } from './dialects/toml.ts';
import { warn } from '../report.ts';
import { parseYaml } from '../yaml.ts';

const text = z.string().trim().min(1);
const number = text.transform(Number).pipe(z.number());
const flag = z.stringbool();

// Other tools own the rest of the keys, and any of these may be left empty.
const keys = z.object({
  title: text.optional(),
  slug: text.optional(),
  parent: text.optional(),
  grand_parent: text.optional(),
  permalink: text.optional(),
  redirect_from: z.array(z.string()).or(text).optional(),
  aliases: z.array(z.string()).or(text).optional(),
  order: number.optional(),
  nav_order: number.optional(),
  sidebar_position: number.optional(),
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
  }
}

/** Moves the front matter into `file.data`, leaving blank lines so that no other line moves. */
export function takeFrontMatter(file: VFile): void {
  const source = String(file);
  // Without a key, the lines are a rule and the text after it.
  const pattern =
    /^(\s*---[ \t]*\n)((?:\s*#.*\n)*\s*["']?[\p{L}_][\p{L}\p{N}_-]*["']? ?:[^]*?\n|\s*)(?:---|\.\.\.)[ \t]*(?:\n|$)/u;
  const [whole, opening = '', written = ''] =
    pattern.exec(source) ?? tomlFrontMatter.exec(source) ?? [];
  if (!whole) return;
  file.value = whole.replace(/[^\n]/g, '') + source.slice(whole.length);
  const above = opening.split('\n').length - 1;
  const toml = opening.includes('+') ? tomlAsYaml(written) : undefined;
  const yaml = toml?.yaml ?? written;

  // Values are read as text, so that the title `1.10` stays as typed.
  const { document, fault = toml?.fault } = parseYaml(yaml, {
    schema: 'failsafe',
    uniqueKeys: false,
  });
  if (fault) {
    warn(file, 'front-matter', above + fault.line, `${fault.reason} The front matter is ignored.`);
    // A slip must not publish a secret.
    if (/^\s*secret\s*[:=](?!\s*(false|no)\b)/im.test(written)) file.data.matter = { secret: true };
    return;
  }
  const record = z.record(z.string(), z.unknown()).catch({});
  file.data.frontmatter = record.parse(parseYaml(yaml, { uniqueKeys: false }).document.toJS());

  const given = Object.entries(record.parse(document.toJS()))
    .map(([key, value]) => [key.toLowerCase(), value] as const)
    .filter(
      ([, value]) => !(value === null || (typeof value === 'string' && /^(|~|null)$/.test(value))),
    );
  const usable = given.filter(([key, value]) => {
    if (keys.safeParse({ [key]: value }).success) return true;
    const line =
      above +
      1 +
      Math.max(
        0,
        written.split('\n').findIndex((text) => text.startsWith(key)),
      );
    const expected = /order|position/.test(key)
      ? 'a number'
      : /^(worksheet|draft|secret)$/.test(key)
        ? 'true or false'
        : 'text';
    warn(
      file,
      'front-matter',
      line,
      `Expected ${expected} for \`${key}\`, found \`${JSON.stringify(value)}\`, so it is ${key === 'secret' ? 'taken as true' : 'ignored'}.`,
    );
    return false;
  });
  const secret = given.some(([key]) => key === 'secret') && { secret: 'true' };
  file.data.matter = keys.parse({ ...secret, ...Object.fromEntries(usable) });
}
