import { withSetting } from '../../../book/settings/edit.ts';
import { matterIn } from '../../../markdown/parse/matter-fences.ts';
import { BookError } from '../../../model/error.ts';
import { fill } from '../../ui/translation.ts';
import { words } from '../words.ts';

type Value = string | boolean | undefined;

/** Its message is for the author. */
export class MatterUnreadable extends Error {}

/** Only the lines above the first `[table]` are the chapter's own. */
function withTomlKey(written: string, key: string, value: Value): string {
  const [own = ''] = written.split(/^\s*\[/m);
  const line = value === undefined ? '' : `${key} = ${JSON.stringify(value)}\n`;
  const old = new RegExp(String.raw`^[ \t]*"?${key}"? *= *(?:("""|''')[^]*?\1)?.*\n`, 'im');
  return old.test(own) ? written.replace(old, () => line) : line + written;
}

/** Sets a key of the front matter, which comes and goes with its keys. `name` is of the file. */
export function withMatter(text: string, key: string, value: Value, name: string): string {
  const { whole, opening, written, closing, isToml } = matterIn(text);
  const rest = text.slice(whole.length);
  try {
    const matter = isToml ? withTomlKey(written, key, value) : withSetting(written, [key], value);
    if (!matter) return rest.trimStart();
    const fenced = whole ? opening + matter + closing : `---\n${matter}---\n\n`;
    // Comments that were left with no key would be published, as headings.
    const isBare = value === undefined && !matterIn(fenced).whole;
    return isBare ? withMatter(text, key, false, name) : fenced + rest;
  } catch (cause) {
    if (!(cause instanceof BookError)) throw cause;
    throw new MatterUnreadable(fill(words.matterUnreadable, { name }), { cause });
  }
}
