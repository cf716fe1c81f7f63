import { defineWords } from '../ui/translation.ts';

export const words = defineWords('preview', {
  frame: 'Your book',
  medium: 'What to preview',
  pages: 'Pages',
  site: 'Site',
  width: 'Width of the site',
  phone: 'On a phone',
  desk: 'On a desk',
  copy: 'Whose copy',
  referee: 'Referee',
  players: 'Players',
  edition: 'Edition: {title}',

  working: 'Making your book…',
  settingPage: 'Setting page {n}…',
  outOfDate: 'This is your book as it last worked.',
  nothingToShow: 'There is nothing to show yet.',
  needsWorker:
    'Previews need a service worker, which this browser allows only over HTTPS, and perhaps not in a private window.',
  notLoaded: 'Part of the preview did not load. Check your connection.',
  leadsTo: 'This link leads to {url}',
  openLink: 'Open',

  pageCount: { one: '{n} page', other: '{n} pages' },
  panelCount: { other: '{n} panels' },
  blankCount: { other: '{n} blank' },
  fitAsk: 'Fit…',
  fitTo: 'Fit to {n}…',
  fitTitle: 'Fit to a page count',
  fitLabel: 'Pages, with the covers',
  fitHint:
    'A folded sheet has four pages. The type and margins are adjusted, as far as the theme allows; if that is not enough, you are told how many words to cut or add.',
  fit: 'Fit',
  fitStop: 'Stop fitting',
  fitting: { other: 'Fitting the book to {n} pages.' },
  fitStopped: 'The book takes as many pages as it needs.',
  settingFailed: 'The setting could not be changed',

  pinTitle: 'Put a pin here',
  pinLabel: 'Label',
  pinTarget: 'Leads to',
  pinNowhere: 'Nothing',
  pinAdd: 'Add pin',
  pinAdded: 'Pin {label} is on the map.',

  themes: 'Themes',
  themesHint:
    'Your own cover and the chapter in hand, in each theme. Choose one to see the whole book in it.',
  themeChosen: 'The theme is now {theme}.',
});
