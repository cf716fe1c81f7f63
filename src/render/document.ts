/** What the pages of every medium are put together from. */
import type { Element, ElementContent, Properties, Root } from 'hast';
import { type Child, h } from 'hastscript';
import type { Context } from '../model/context.ts';
import { coverTree } from '../theme/cover.ts';
import { lookCss } from '../theme/css.ts';
import { renderNodes } from './render.ts';

export const htmlDocument = (properties: Properties, head: Child, body: Child): Root =>
  h(null, [
    { type: 'doctype' },
    h('html', properties, h('head', h('meta', { charset: 'utf-8' }), head), h('body', body)),
  ]);

export const meta = (name: string, content: string): Element => h('meta', { name, content });

/** Nothing in an author's sheet may close the element. */
export const style = (css: string): Element => h('style', css.replaceAll('</', '<\\/'));

export const themeStyle = ({ edition, assets, medium, runtime }: Context): Element =>
  style(lookCss(edition, assets, medium, runtime.ownCss[medium === 'web' ? 'web' : 'print']));

export const stylesheet = (url: string, { root }: Context): Element =>
  h('link', { rel: 'stylesheet', href: root + url });

export const moduleScript = (url: string, { root }: Context): Element =>
  h('script', { type: 'module', src: root + url });

export const cover = (
  side: 'front' | 'back',
  context: Context,
  isCredited?: boolean,
): ElementContent[] => renderNodes([coverTree(side, context, isCredited)], context);
