import type { VFile } from 'vfile';
import { type Document, isCollection, isMap, isScalar, isSeq, visit } from 'yaml';
import { yamlDocument } from '../../markdown/yaml.ts';
import { BookError } from '../../model/error.ts';
import { span } from '../../markdown/places.ts';
import { mend } from '../../markdown/report.ts';
import type { Mend } from '../../model/messages.ts';

export type SettingPath = readonly (string | number)[];

/** Finds `book.yaml` among a book's files, by whichever name it has or would have. */
export const settingsFileIn = (files: Iterable<string>): string =>
  [...files].find((name) => /^book\.ya?ml$/i.test(name)) ?? 'book.yaml';

/** Changes a file of settings, and keeps its comments and order. It throws if that isn't valid YAML. */
export function editSettings(text: string, change: (document: Document) => void): string {
  const document = yamlDocument(text);
  if (isScalar(document.contents) && document.contents.value === null) document.contents = null;
  if (document.errors.length > 0 || (document.contents && !isMap(document.contents))) {
    throw new BookError('The settings are not valid YAML, so they are left as they are.');
  }
  visit(document, {
    Scalar(_, node) {
      // The title `007` would be written back as `7`.
      const isRespelt = !node.minFractionDigits && node.source !== String(node.value);
      if (typeof node.value === 'number' && isRespelt) node.value = node.source;
    },
  });
  document.contents ??= document.createNode({});
  change(document);
  if (isMap(document.contents) && document.contents.items.length === 0) {
    const { commentBefore, comment } = document;
    const comments = [commentBefore, document.contents.commentBefore, comment];
    return comments.flatMap((each) => (each ? `${each.replace(/^/gm, '#')}\n` : [])).join('');
  }
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}

/** The settings with one of them set or, for `undefined`, taken out. */
export const withSetting = (text: string, path: SettingPath, value: unknown): string =>
  editSettings(text, (document) => setSetting(document, path, value));

/** A mend that changes a setting. Its edit runs from the first line that differs to the end. */
export function settingMend(title: string, file: VFile, path: SettingPath, value: unknown): Mend {
  const [before, after] = [
    String(file).split('\n'),
    withSetting(String(file), path, value).split('\n'),
  ];
  const same = before.slice(0, -1).findIndex((line, index) => line !== after[index]);
  const first = same < 0 ? before.length - 1 : same;
  const range = {
    start: span(first + 1, 0, 0).start,
    end: span(before.length, 0, before.at(-1)?.length ?? 0).end,
  };
  return mend(title, range, after.slice(first).join('\n'));
}

export function setSetting(document: Document, path: SettingPath, value: unknown): void {
  if (value === undefined) return remove(document, path);
  // A group may have been left empty, as `print:`.
  for (let depth = 1; depth < path.length; depth++) {
    const group = path.slice(0, depth);
    if (!isCollection(document.getIn(group))) document.setIn(group, document.createNode({}));
  }
  const old = document.getIn(path, true);
  if (isSeq(old) && Array.isArray(value)) {
    // An item that stays takes its comments with it.
    const known = new Map(old.items.map((item) => [JSON.stringify(item), item]));
    old.items = value.map((item) => known.get(JSON.stringify(item)) ?? document.createNode(item));
  } else if (isScalar(old) && typeof value !== 'object') {
    const type = typeof value === 'string' && old.type !== 'BLOCK_FOLDED' ? old.type : undefined;
    Object.assign(old, { value, type, minFractionDigits: undefined });
  } else {
    document.setIn(path, document.createNode(value));
  }
}

/** Takes out a setting, and any group that this leaves empty. Comments above them stay. */
function remove(document: Document, path: SettingPath): void {
  const group = document.getIn(path.slice(0, -1));
  if (!isMap(group)) return;
  const index = group.items.findIndex(({ key }) => String(key) === path.at(-1));
  if (index < 0) return;
  const [{ key } = {}] = group.items.splice(index, 1);
  const next = group.items[index]?.key;
  const above = [key, group.items.length === 0 && path.length > 1 && group];
  const comments = above.flatMap(
    (node) => (isScalar(node) || isMap(node) ? node.commentBefore : null) ?? [],
  );
  if (comments.length > 0 && isScalar(next)) {
    next.commentBefore = [...comments, next.commentBefore ?? []].flat().join('\n');
  } else if (comments.length > 0) {
    document.comment = [...comments, document.comment ?? []].flat().join('\n');
  }
  if (group.items.length === 0 && path.length > 1) remove(document, path.slice(0, -1));
}
