import { defineWords } from '../ui/translation.ts';

export const words = defineWords('frame', {
  views: 'Parts of the editor',
  write: 'Write',
  preview: 'Preview',
  themes: 'Themes',
  settings: 'Settings',
  pictures: 'Pictures',
  versions: 'Versions',
  outputs: 'Print & share',
  chapters: 'Chapters',
  divider: 'Width of the text beside the preview',
  books: 'Books',
  more: 'More',
  colours: 'Colours',
  system: 'As this device',
  light: 'Light',
  dark: 'Dark',
  install: 'Install as an app',
  pageTitle: '{title} – Rollfold',
});
