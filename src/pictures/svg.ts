import path from 'pathe';
import { memoize } from '../memoize.ts';
import { embeddedFile, isEmbedded } from './embedded.ts';
import { ArtError, type Home, locate, readTextIn } from './locate.ts';
import { type Colours, propertyOf } from '../model/palette.ts';

interface IconSet {
  icons: Partial<Record<string, { body: string; width?: number; height?: number }>>;
  width?: number;
  height?: number;
}

const REFERENCE =
  /(<use\b[^>]*?\bhref\s*=\s*)(["'])(?:icon:([\w-]+)\/([\w-]+)|([^"'#]+\.svg)#([^"']+))\2/gi;

export const isSvg = (file: string): boolean => /^data:image\/svg|\.svg$/i.test(file);

// A set is megabytes of JSON, and a drawing may use dozens of its icons.
const iconSets = new Map<string, IconSet>();

function iconSet(set: string, name: string, home: Home): IconSet {
  if (set === 'game-icons') {
    const body = home.host.icons.body(name);
    return { icons: body ? { [name]: { body } } : {}, width: 512, height: 512 };
  }
  const file = locate(`npm:@iconify-json/${set}/icons.json`, home);
  const icons = iconSets.get(file) ?? (JSON.parse(readTextIn(home, file)) as IconSet);
  iconSets.set(file, icons);
  return icons;
}

function iconSymbol(set: string, name: string, id: string, home: Home): string {
  const icons = iconSet(set, name, home);
  const icon = icons.icons[name];
  if (!icon) throw new ArtError(`The icon set ${set} has no \`${name}\``);
  const box = `0 0 ${icon.width ?? icons.width ?? 16} ${icon.height ?? icons.height ?? 16}`;
  const body = icon.body.replaceAll(' fill="currentColor"', '');
  return `<symbol id="${id}" viewBox="${box}" overflow="visible">${body}</symbol>`;
}

/**
 * An SVG file made to stand alone, as a picture must: the sibling files and icons that it uses are
 * copied in, and the palette's custom properties are replaced by their colours.
 */
export function assembleSvg(file: string, home: Home, colours?: Colours): string {
  const parts = new Map([[file, '']]);
  // A drawing uses the same few files hundreds of times, and `dev` assembles it on every save.
  const read = memoize((source) =>
    isEmbedded(source) ? new TextDecoder().decode(embeddedFile(source)) : readTextIn(home, source),
  );
  const link = (source: string): string => {
    const find = memoize((sibling) => locate(sibling, home, path.dirname(source)));
    return read(source)
      .replace(/<!--.*?-->/gs, '')
      .replace(
        REFERENCE,
        (_, start: string, _quote, set?: string, icon?: string, sibling = '', id: string = '') => {
          if (set && icon) {
            const symbol = `icon-${set}-${icon}`;
            if (!parts.has(symbol)) parts.set(symbol, iconSymbol(set, icon, symbol, home));
            return `${start}"#${symbol}"`;
          }
          const part = find(String(sibling));
          if (!parts.has(part)) {
            // Claimed first, so that files which use each other are each read once.
            parts.set(part, '');
            parts.set(part, /<svg\b[^>]*>(.*)<\/svg>/s.exec(link(part))?.[1] ?? '');
          }
          const text = read(part);
          if (!text.includes(`id="${id}"`) && !text.includes(`id='${id}'`)) {
            throw new ArtError(`\`${sibling}\` has nothing with the id \`${id}\``);
          }
          return `${start}"#${id}"`;
        },
      );
  };

  let svg = link(file);
  const defs = [...parts.values()].join('');
  svg = svg.replace(/<\/svg>\s*$/, (end) => (defs ? `<defs>${defs}</defs>${end}` : end));
  for (const [name, colour] of Object.entries<string>({ ...colours })) {
    svg = svg.replaceAll(`var(${propertyOf(name)})`, colour);
  }
  return svg;
}

/** Whether a drawing, or a file that it uses, takes from the game-icons set. */
export function usesIcons(file: string, home: Home): boolean {
  try {
    return assembleSvg(file, home).includes('"#icon-game-icons-');
  } catch (error) {
    // It is not shown, and has a message of its own.
    if (error instanceof ArtError) return false;
    throw error;
  }
}
