import { OPENING } from './syntax.ts';

/** A block's opening, taken apart. A bare attribute has an empty value. */
export interface Opening {
  /** Its colons and its name. */
  start: string;
  label: string | undefined;
  attributes: Map<string, string>;
  /** Whatever follows on the line. */
  rest: string;
}

const ATTRIBUTE = /([^\s={}]+)(?:=(?:"([^"]*)"|'([^']*)'|([^\s}]*)))?/g;

export function readOpening(text: string): Opening {
  const [whole = '', colons = '', name = '', label, written = ''] = OPENING.exec(text) ?? [];
  const attributes = new Map<string, string>();
  for (const [, key = '', double, single, bare] of written.matchAll(ATTRIBUTE)) {
    if (key.startsWith('#')) attributes.set('id', key.slice(1));
    else attributes.set(key, (double ?? single ?? bare ?? '').replaceAll('&quot;', '"'));
  }
  const rest = text.slice(whole.length);
  return { start: colons + name, label: label?.slice(1, -1), attributes, rest };
}

/** Anything but one plain word is quoted. */
export const attributeValue = (value: string): string =>
  /^[^\s"'<=>`{}]+$/.test(value) ? value : `"${value.replaceAll('"', '&quot;')}"`;

export function writeOpening({ start, label, attributes, rest }: Opening): string {
  const written = [...attributes].map(([key, value]) => {
    if (key === 'id' && /^[\p{L}\p{N}_-]+$/u.test(value)) return `#${value}`;
    return value === '' ? key : `${key}=${attributeValue(value)}`;
  });
  const settings = written.length > 0 ? `{${written.join(' ')}}` : '';
  return `${start}${label === undefined ? '' : `[${label}]`}${settings}${rest}`;
}

/** Words as they go between square brackets. Pairs of brackets need no escape. */
export const bracketed = (words: string): string =>
  words.replace(/\\.|\[[^\][]*\]|([\][]|\\$)/g, (whole, stray?: string) =>
    stray ? `\\${stray}` : whole,
  );
