import type { Element } from 'hast';
import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { percentDecode } from '../../src/model/percent.ts';
import { eachElement, SKIP } from '../../src/model/walk.ts';

/** In characters. Nobody would type a longer address, so it is cut down to its site. */
const LONGEST = 60;

/** Follows a link to the web with its address, since paper can't be clicked. Once in a chapter is enough. */
export function addAddresses(chapter: Element): void {
  const printed = new Set<string>();
  eachElement(chapter, (node, index, parent) => {
    if (/^(h\d|svg)$/.test(node.tagName)) return SKIP;
    const { href, dataUnreferenced } = node.properties;
    const address =
      node.tagName === 'a' && dataUnreferenced === undefined && shortAddress(String(href));
    if (!address || printed.has(address)) return undefined;
    const words = toString(node).trim().toLowerCase();
    if (!words) return undefined;
    printed.add(address);
    if (words.includes(address.replace(/\/…$/, '').toLowerCase())) return undefined;
    const parts = address.split(/(?=[/?&])/).flatMap((part, at) => (at ? [h('wbr'), part] : part));
    parent.children.splice(index + 1, 0, h('span.address', { dataAdded: '' }, ' (', ...parts, ')'));
    return undefined;
  });
}

/** As a reader would type it. */
function shortAddress(href: string): string | undefined {
  const url = URL.parse(href);
  if (url?.protocol === 'mailto:') return url.pathname;
  if (!url || !/^https?:$/.test(url.protocol)) return undefined;
  const site = url.host.replace(/^www\./, '');
  const query = url.search
    .slice(1)
    .split('&')
    .filter((part) => part && !part.startsWith('utm_'));
  const whole = `${site}${url.pathname.replace(/\/$/, '')}${query.length > 0 ? '?' : ''}${query.join('&')}`;
  // A browser takes `ü` for its escapes. Other scripts keep theirs, since the font may lack them.
  const typed = whole.replace(/(%[89a-f][\da-f])+/gi, (run) => {
    const letters = percentDecode(run);
    return /^\p{sc=Latin}+$/u.test(letters) ? letters : run;
  });
  return typed.length > LONGEST ? `${site}/…` : typed;
}
