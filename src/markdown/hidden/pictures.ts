import { BookError } from '../../model/error.ts';
import { fromBinary, toBinary, withoutMetadata } from './metadata.ts';
import { withoutHiddenLayers } from './svg-layers.ts';

/** Inkscape breaks the lines of a picture that it embeds. */
const EMBEDDED =
  /(data:[\w/+.-]*(?:;[\w=-]+)*;base64,)((?:[\w+/=\s]|&#(?:10|13|xa|xd);|%[\da-f]{2})+)/gi;

/** An SVG or a style sheet, with each picture in it fit to publish. One that can't be is emptied. */
export const withCleanPictures = (text: string, lost?: () => void): string =>
  text.replace(EMBEDDED, (_, head: string, body: string) => {
    let clean;
    try {
      const file = atob(decodeURIComponent(body.replace(/&#\w+;/g, '')));
      clean = cleanFile(file, head.includes('svg'));
    } catch {
      // It is damaged, so no browser could draw it either.
    }
    if (clean === undefined) lost?.();
    return head + btoa(clean ?? '');
  });

/** An SVG with nothing in it but what it draws. */
export const cleanSvg = (text: string, lost?: () => void): string =>
  withCleanPictures(withoutHiddenLayers(text), lost);

const cleanFile = (file: string, isSvg: boolean) =>
  isSvg
    ? toBinary(new TextEncoder().encode(cleanSvg(new TextDecoder().decode(fromBinary(file)))))
    : withoutMetadata(file);

/** A file that is published as it is, rather than drawn again: without metadata or hidden layers. */
export function fitToPublish(name: string, bytes: Uint8Array): Uint8Array {
  if (/\.css$/i.test(name))
    return new TextEncoder().encode(withCleanPictures(new TextDecoder().decode(bytes)));
  if (/\.([ot]tf|woff2?|m?js)$/i.test(name)) return bytes;
  const clean = cleanFile(toBinary(bytes), /\.svg$/i.test(name));
  if (clean !== undefined) return fromBinary(clean);
  throw new BookError(
    `\`${name.replace(/.*\//, '')}\` may say where and by whom it was taken, and that can't be removed from a file of its kind. Save it as JPEG, PNG or WebP.`,
  );
}
