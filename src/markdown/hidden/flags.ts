import { meansSecret } from './names.ts';

type Hiding = Partial<Record<'secret' | 'draft', boolean>>;

const isYes = (value: unknown) => /^(true|yes|y|on|1)$/i.test(String(value));
const isNo = (value: unknown) => /^(false|no|n|off|0)$/i.test(String(value));

/** Other tools' flags, each with the answer that hides a page. */
const SECRET_IF_YES = /^(private|hidden|(gm|dm|referee)[-_]?only)$/;
const SECRET_IF_NO = /^((dg-)?publish|published)$/;

/** Whether front matter keeps its chapter from players, or from everyone. A slip counts as yes. */
export function hidingIn(typed: [key: string, value: unknown][]): Hiding {
  const hiding: Hiding = {};
  for (const [written, value] of typed) {
    const key = written.toLowerCase();
    if (value === null || value === '') continue;
    // A list of `secrets` is some template's data, and is never published.
    if (key === 'secret') hiding.secret ||= !isNo(value);
    else if (key === 'draft') hiding.draft ||= !isNo(value);
    else if (
      SECRET_IF_NO.test(key)
        ? isNo(value)
        : isYes(value) && (meansSecret(key) || SECRET_IF_YES.test(key))
    )
      hiding.secret = true;
    else if (key === 'headless' ? isYes(value) : /^_?build$/.test(key) && isNeverRendered(value))
      hiding.draft = true;
    else if (key === 'cascade' && isDraftSection(value)) hiding.draft = true;
  }
  return hiding;
}

/** Hugo's `build: { render: never }`. */
const isNeverRendered = (options: unknown) =>
  /"render":"?(never|link|false)/.test(JSON.stringify(options));

/** Hugo's `cascade: { draft: true }`, unless it picks out some pages. */
const isDraftSection = (cascade: unknown) =>
  [cascade]
    .flat()
    .some(
      (each) =>
        each instanceof Object &&
        'draft' in each &&
        isYes(each.draft) &&
        !('target' in each || '_target' in each),
    );

/** The keys of front matter that can't be parsed, read line by line. */
export const looseKeys = (written: string): [string, string][] =>
  [...written.matchAll(/^\s*["']?([\w-]+)["']?\s*[:=]\s*["']?([^\s"'#]*)/gm)].map(
    ([, key = '', value = '']) => [key, value],
  );

/** True of a line of front matter that was never closed, or is not at the top, or is in JSON. */
export const isStrayFlag = (line: string): boolean =>
  /^editions ?: *\[|^ {0,3}"draft": *true,?\s*$/.test(line) ||
  (/^([a-z-]+|Secret) ?[:=] *(true|false|yes|no)\s*$/.test(line) &&
    Object.values(hidingIn(looseKeys(line))).includes(true));
