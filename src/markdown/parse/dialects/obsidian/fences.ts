import type { Code, RootContent } from 'mdast';
import { toString } from 'mdast-util-to-string';
import type { Reader } from '../reader/dialect.ts';
import { aside } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';
import { readStatblock } from './statblock.ts';

const runByPlugins =
  /^(dataview(js)?|query|tasks|base|leaflet|encounter(-table)?|button|meta-bind.*|mermaid|chart|timeline|itemblock|pf2e-stats|col(-md|umns|umn-settings)?|multi-column-settings)$/;

/** The code fences that Obsidian's plugins turn into something else. */
export function readPluginFence({ lang, value }: Code, reader: Reader): RootContent[] | undefined {
  if (lang === 'statblock') return readStatblock(value, reader);
  if (lang?.startsWith('ad-')) return [admonition(lang.slice(3).toLowerCase(), value, reader)];
  if (runByPlugins.test(lang ?? '')) {
    const reason = `A \`${lang}\` block needs another program to draw it, so it is shown as typed. Put its result here, as text or a picture.`;
    notCarried(reader.file, reader.line, reason);
  }
  return undefined;
}

function admonition(kind: string, body: string, reader: Reader): RootContent {
  const [options = ''] = /^(?:(?:title|collapse|icon|color):.*(?:\n|$))*/.exec(body) ?? [];
  const written = /^title:(.*)/m.exec(options)?.[1];
  const title = written && toString(reader.inline(written));
  return aside(kind, title, reader.blocks(body.slice(options.length), options.split('\n').length));
}
