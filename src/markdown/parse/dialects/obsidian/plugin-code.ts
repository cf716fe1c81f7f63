import type { SpanSyntax } from '../reader/dialect.ts';
import { notCarried, shownAsTyped } from '../reader/not-carried.ts';

/** Initiative Tracker's `encounter: 1d6: Wolf, 1: Hag` reads "1d6 Wolf, Hag". */
const encounter: SpanSyntax = {
  starts: '`',
  pattern: /(?<!`)`encounter: ([^`\n]+)`/y,
  read: ([, creatures = ''], reader) =>
    reader.inline(
      creatures.replace(/(?<=^|, ?)(\d*d?\d+(?: ?[-+] ?\d+)?): */g, (_, count: string) =>
        count === '1' ? '' : `${count} `,
      ),
    ),
};

const dataview = String.raw`\$= ?[a-zA-Z]|= ?(?:this\.|dv\.|\[\[|[a-z]+\([^\x60\n]*this\.)`;
const inlineCode = String.raw`(?<!\x60)\x60((?:${dataview}|(?:boxes|circles|clock): \d|(?:VIEW|INPUT|BUTTON)\[)[^\x60\n]*)\x60`;
const templater = String.raw`<%[^%\n]*\btp\.[^%\n]*%>|<%[-_]?\*`;

/** Dataview's `= this.cost`, Meta Bind's `VIEW[…]`, a track of `boxes:`, and Templater's `<% tp.file.title %>`. */
const query: SpanSyntax = {
  starts: '`<',
  pattern: new RegExp(`${inlineCode}|${templater}`, 'y'),
  read([written, code], { file, line }) {
    notCarried(
      file,
      line,
      "One of Obsidian's plugins works this out, so it is shown as typed. Write its result instead.",
    );
    return [{ type: 'inlineCode', value: code ?? written }];
  },
};

const unfencedBox = shownAsTyped(
  '!',
  /^!!! ?ad-[\w-]+/my,
  'This box is shown as typed. Write `:::aside[Title]` above its text, and `:::` below.',
);

/** What Obsidian's plugins look for within a line. */
export const pluginSpans = [encounter, query, unfencedBox];
