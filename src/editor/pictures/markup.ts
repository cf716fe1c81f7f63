import { matterIn } from '../../markdown/parse/matter-fences.ts';
import type { Place } from '../../model/placement.ts';
import { asAddress, pathFrom } from '../state/addresses.ts';
import { runsOn } from '../state/lines.ts';

export interface Placing {
  alt: string;
  caption: string;
  credit: string;
  place: Place;
}

const escaped = (text: string) => text.replace(/[\\[\]*_`<{&:$]/g, '\\$&');
const quoted = (text: string) => `"${text.replaceAll('&', '&amp;').replaceAll('"', '&quot;')}"`;

/** The line that shows `picture` in `chapter`. Both are paths within the book. */
export function pictureMarkup(chapter: string, picture: string, placing: Placing): string {
  const { alt, caption: title, credit } = placing;
  const place = placing.place === 'figure' ? '' : placing.place;
  const src = asAddress(pathFrom(chapter, picture));
  const given = Object.entries({ title, place, credit }).filter(([, value]) => value);
  const props = [...Object.entries({ src, alt }), ...given]
    .map(([name, value]) => `${name}=${quoted(value)}`)
    .join(' ');
  if (/\.mdx$/i.test(chapter)) return `<Art ${props} />`;
  // Between a plain picture's braces, a name such as `*J*` would be read as Markdown.
  if (credit) return `::art{${props}}`;
  const caption = title && ` ${quoted(title.replaceAll('\\', '\\\\'))}`;
  return `![${escaped(alt)}](${src}${caption})${place && `{place=${place}}`}`;
}

/** Puts a block after whatever holds `line`, and gives the block's own line. */
export function withBlock(text: string, line: number, block: string): [text: string, line: number] {
  const lines = text.split('\n');
  const matterEnd = matterIn(text).whole.match(/.*\n|.+/g)?.length ?? 0;
  let at = Math.min(Math.max(line, matterEnd), lines.length) - 1;
  const isInFence = () =>
    lines.slice(0, at).filter((each) => /^\s*(```|~~~)/.test(each)).length % 2;
  if (lines[at]?.trim()) at++;
  while (at < lines.length && (isInFence() || (at > matterEnd && runsOn(lines[at - 1], lines[at]))))
    at++;
  // Outside a callout, a picture would not share its secrecy.
  const top = lines.slice(0, at).findLastIndex((each) => !each.trim()) + 1;
  const mark = lines.slice(top, at).some((each) => /^\s*> *\[!/.test(each)) ? '> ' : '';
  const before = lines[at - 1]?.trim() ? [mark.trim()] : [];
  lines.splice(at, 0, ...before, mark + block, ...(lines[at]?.trim() === '' ? [] : ['']));
  return [lines.join('\n'), at + before.length + 1];
}
