import type { Medium } from '../src/model/book.ts';
import type { OwnCss } from '../src/theme/css.ts';

const sheets = import.meta.glob<string>(['../src/blocks/*.css', '../src/theme/styles/*/*.css'], {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** A folder's `NAME.css`, and then its `NAME.web.css` or `NAME.print.css`. */
function inFolder(folder: string, medium: Medium): string {
  const named = (suffix: string | undefined) =>
    Object.entries(sheets)
      .filter(
        ([file]) =>
          file.includes(`/${folder}/`) && /\.(web|print)\.css$/.exec(file)?.[1] === suffix,
      )
      .map(([, css]) => css);
  return [...named(undefined), ...named(medium)]
    .join('')
    .replace(/\/\*.*?\*\//gs, '')
    .replace(/\s+/g, ' ');
}

const forMedium = (medium: Medium): OwnCss => ({
  layout: inFolder('layout', medium),
  blocks: inFolder('blocks', medium),
  fitting: inFolder('fitting', medium),
  unlayered: inFolder('unlayered', medium),
});

export const ownCss = { web: forMedium('web'), print: forMedium('print') };
