import { defineWords } from '../ui/translation.ts';
import { inWords } from '../writing/in-words.ts';
import { SETTINGS, withParts } from './schema.ts';

/** Every setting has a label and a hint from the schema, which the words below may better. */
const fromSchema: Record<string, string> = Object.fromEntries(
  SETTINGS.filter(({ name }) => name !== 'words')
    .flatMap(withParts)
    .flatMap(({ name, path, description, choices }) => [
      [`label.${name}`, inWords(path.at(-1) ?? '')],
      ...(description ? [[`hint.${name}`, description.replaceAll('`', '')]] : []),
      ...choices.flatMap((choice) =>
        typeof choice === 'string' ? [[`choice.${choice}`, inWords(choice)]] : [],
      ),
    ]),
) as Record<string, string>;

const own = {
  heading: 'Settings',
  opening: 'Changes are saved at once. Whatever you leave empty, the theme chooses.',
  search: 'Search the settings',
  nothingFound: 'No setting has those words.',
  asText: 'Edit as text',
  unreadable:
    'The settings can’t be read as they are written, so the form would lose some of them. Mend the text first.',
  asUsual: 'As usual',
  yes: 'Yes',
  no: 'No',
  other: 'Something else…',
  otherValue: '{label}, in your own words',
  none: 'None',
  choose: 'Choose…',
  chooseFor: 'Choose: {label}',
  remove: 'Remove',
  removeFrom: 'Remove: {label}',
  addFile: 'Add a file…',
  pickColour: 'Pick a colour: {label}',
  oneALine: 'One on each line.',
  noRules: 'When a rule has found something in this book, it can be switched off here.',
  noItems: 'None yet.',

  'section.book': 'The book',
  'section.covers': 'Covers',
  'section.look': 'Look',
  'section.print': 'Pages',
  'section.zine': 'Printing at home',
  'section.press': 'At a print shop',
  'section.words': 'Rollfold’s own words, for other languages',
  'section.checks': 'Checks',
  'section.more': 'More',

  'label.url': 'Web address',
  'label.id': 'Name for readers’ saves',
  'label.cover': 'Front cover',
  'label.back': 'Back cover',
  'label.accent': 'Main colour',
  'label.exactAccent': 'Exact colour',
  'label.ragged': 'Ragged lines',
  'label.dropCaps': 'Large initials',
  'label.style': 'Style sheets',
  'label.accept': 'Ignored messages',
  'label.exclude': 'Files to leave out',
  'label.print.trim': 'Page size',
  'label.print.pages': 'Number of pages',
  'label.print.folios': 'Page numbers',
  'label.print.heads': 'Running heads',
  'label.print.references': 'Page references',
  'label.print.addresses': 'Web addresses on paper',
  'label.print.qr': 'QR codes',
  'label.print.pad': 'Pad to a multiple of four',
  'label.zine.duplex': 'Two-sided printing',
  'label.zine.signature': 'Sheets folded together',
  'label.zine.grey': 'Grey copy',
  'label.zine.mini': 'Mini-zine',
  'label.press.marks': 'Crop marks',
  'label.cover.file': 'Picture',
  'label.back.file': 'Picture',
  'label.cover.alt': 'What it shows',
  'label.back.alt': 'What it shows',
  'hint.title': 'For the cover, the site and the PDF.',
  'hint.theme': 'The design of the pages and the site.',
  'hint.fonts': 'Your own font files, in place of the theme’s.',
  'hint.rules': 'Switch a rule off, or make it stop a build.',
  'hint.cover.focus':
    'The point to keep when it is cropped: percent across and down, such as 50 30.',
  'hint.back.focus':
    'The point to keep when it is cropped: percent across and down, such as 50 30.',
  'hint.cover.lettering': 'No, where the title is painted in.',
  'hint.back.lettering': 'No, where the words are painted in.',
  'hint.print.qr': 'Codes that open the book’s tables on a phone. They need its web address.',
  'choice.mini': 'Mini-zine',
  'choice.plate': 'Whole page',
  'choice.6x9': '6 × 9 inches',
  'choice.letter': 'US Letter',
  'choice.page': 'On a new page',
  'choice.right': 'On a right-hand page',
  'choice.run-on': 'After the last',
  'choice.rgb': 'RGB',
  'choice.cmyk': 'CMYK',
  'choice.drivethrurpg': 'DriveThruRPG',
};

export const words = defineWords('settings', { ...fromSchema, ...own }) as typeof own &
  Record<string, string | undefined>;
