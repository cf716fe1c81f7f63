import path from 'pathe';
import type { Element } from 'hast';
import { select } from 'hast-util-select';
import type { CoverPart } from '../markdown/parse/dialects/homebrewery/covers.ts';
import { trimBreaks } from '../markdown/parse/dialects/homebrewery/pages.ts';
import { headingText } from '../markdown/resolve/headings.ts';
import { decode } from '../markdown/resolve/links/address.ts';
import { warn } from '../markdown/report.ts';
import type { Settings } from '../model/settings/book.ts';
import type { Source } from '../model/source.ts';
import { eachElement } from '../model/walk.ts';
import { copyDraft, type Draft } from './drafts.ts';

/**
 * Moves a brew's own covers into the settings that the author has left unset. Among other chapters
 * they are not the book's covers, and stay as pages.
 */
export function takeCovers(drafts: Draft[], settings: Settings, source: Source): void {
  const [draft] = drafts;
  if (!draft || drafts.length > 1) return;
  const { file } = draft;
  const { tree } = copyDraft(draft);
  const parts: Partial<Record<CoverPart, Element[]>> = {};

  eachElement(tree, (node, index, parent) => {
    const part = node.data?.cover;
    // A cover has one picture.
    if (!part || (parts[part] && (part === 'cover' || part === 'back'))) return;
    (parts[part] ??= []).push(node);
    parent.children.splice(index, 1);
    return index;
  });
  if (Object.keys(parts).length > 0) trimBreaks((draft.tree = tree));

  const words = (part: CoverPart, joint: string) =>
    parts[part]?.map(headingText).filter(Boolean).join(joint) || undefined;
  const title = words('title', ' ');
  if (title) file.data = { ...file.data, matter: { title, ...file.data.matter } };
  settings.title ??= title;
  settings.subtitle ??= words('subtitle', ' · ');
  // The back cover prints the title already.
  parts.blurb &&= parts.blurb.filter((node) => headingText(node) !== settings.title);
  settings.blurb ??= words('blurb', '\n\n') ?? file.data.description;

  for (const side of ['cover', 'back'] as const) {
    const picture = select('img', parts[side]?.[0]);
    if (!picture || settings[side]) continue;
    const src = String(picture.properties.src);
    const name = path.join(path.dirname(file.path), decode(src));
    if (source.files.includes(name)) settings[side] = { file: name };
    else {
      const reason = `The cover's picture \`${src}\` is not a file of the book, and nothing is downloaded. Save it in the book's folder, and point to that.`;
      warn(file, 'missing-image', parts[side]?.[0], reason, { subject: src });
    }
  }
}
