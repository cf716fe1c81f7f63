import type { Properties } from 'hast';
import { hides } from '../../../hidden/styles.ts';
import type { Reader } from '../reader/dialect.ts';
import { notCarried } from '../reader/not-carried.ts';

/** What follows the braces: `note,#id,color:red,font-family:"Book Antiqua"`, up to a bare space. */
export const TAGS = String.raw`(?:[^\s"'{}]|"[^"\n{}]*")*`;

/** The classes, id and those styles that mean something in any theme. */
export function readTags(tags: string, { file, line }: Reader, isPicture = false): Properties {
  const properties: Properties = {};
  const className: string[] = [];
  for (const [part] of tags.matchAll(/(?:[^,;"(]|"[^"]*"|\([^()]*\))+/g)) {
    const [, name = part, value] = /^([^:=]+)[:=]"?([^"]*)/.exec(part) ?? [];
    if (name.startsWith('#')) properties.id ??= name.slice(1);
    else if (hides(`${name}:${value}`) || (name === 'style' && hides(value)))
      properties.hidden = true;
    else if (value === undefined) className.push(name);
    else if (/^(column-count|columns)$/.test(name) && /^[2-4]$/.test(value))
      className.push(`columns-${value}`);
    else if (name === 'text-align' && /^(center|right)$/.test(value)) properties.align = value;
    else if (name === 'width' && isPicture && /^\d+px$/.test(value))
      properties.width = parseInt(value);
    else if (/^font-(weight|style)$/.test(name) && /^(bold|italic)$/.test(value))
      className.push(value);
    else if (isPicture) notCarried(file, line, pictureStyles);
    else if (!/^(--|margin|padding)/.test(name)) notCarried(file, line, styles);
  }
  return className.length > 0 ? { ...properties, className } : properties;
}

const styles =
  'Colours, fonts and positions in braces are left out, and their words stay. Choose a `theme`, or give a class and style that in an edition.';
const pictureStyles =
  "A picture's CSS is left out. Remove it; in the text, place a picture with `{place=plate}` or `{place=cutout}`.";
