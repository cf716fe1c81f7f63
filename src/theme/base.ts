import type { PageRule } from '../model/page-style.ts';
import { findFile, type Home } from '../pictures/locate.ts';
import type { FoundDesign } from './design.ts';

const PAGE_RULES: PageRule[] = [
  {
    when: { trim: 'pocket' },
    typeSize: 9.5,
    margins: { top: 13, bottom: 19, inner: 13, outer: 13 },
    least: { typeSize: 8.5, margins: { top: 13 } },
  },
  { when: { trim: 'half-letter' }, margins: { inner: 15, outer: 14 } },
  { when: { trim: '6x9' }, margins: { top: 20, bottom: 22, inner: 19, outer: 17 } },
  {
    when: { trim: 'large' },
    typeSize: 12,
    margins: { top: 25, bottom: 29, inner: 28, outer: 32 },
    most: { typeSize: 14, margins: { top: 32, bottom: 36, inner: 38, outer: 42 } },
  },
  { when: { trim: 'letter' }, margins: { inner: 31, outer: 35 } },
  {
    when: { trim: 'large', columns: 2 },
    typeSize: 11,
    margins: { top: 22, bottom: 24, inner: 20, outer: 18 },
  },
];

function garamond(face: string, { host, source }: Home): string {
  const own = { host, source: host.open('themes') ?? source };
  return findFile(`npm:@expo-google-fonts/eb-garamond/${face}/EBGaramond_${face}.ttf`, own).file;
}

/** What lies under every theme. */
export const baseDesign = (home: Home): FoundDesign => ({
  fonts: {
    body: {
      name: 'EB Garamond',
      credit: 'Georg Duffner, Octavio Pardo',
      licence: 'SIL OFL 1.1',
      faces: {
        regular: garamond('400Regular', home),
        italic: garamond('400Regular_Italic', home),
        bold: garamond('600SemiBold', home),
        boldItalic: garamond('600SemiBold_Italic', home),
      },
    },
  },
  ornaments: {},
  style: [],
  page: PAGE_RULES,
});
