import { defineWords } from '../ui/translation.ts';

export const words = defineWords('outputs', {
  title: 'Print & share',
  whose: 'Whose copy',
  players: 'Players’ copy',
  referee: 'Referee’s copy',
  forPlayers:
    'This book has secrets. Everything made here leaves them out, so it is safe to publish.',
  forReferee: 'Everything made here holds every secret. Keep it to yourself.',
  edition: 'Edition',
  working: 'Working…',

  paper: 'A PDF, and a zine to fold',
  save: 'Save the pages',
  saveHow: 'Your browser’s print dialog makes the PDF. In it:',
  saveDestination: 'Set the destination to “Save as PDF”.',
  saveRest: 'Leave the rest as it is: all pages, one to a sheet, at the default scale and margins.',
  saveChromium: 'This browser may not keep the book’s paper size. Chrome and Edge do.',
  openDialog: 'Open the print dialog',
  composing: 'Setting the pages…',
  finish: 'Bring that PDF back',
  finishHow:
    'It is checked for lost text, trimmed and given bookmarks, and the zines are cut from it. It never leaves this device.',
  drop: 'Drop it here, or',
  choosePdf: 'Choose the PDF',
  cutting: 'Checking and cutting…',
  forShop: 'Also make files for a print shop',
  ready: 'Your PDFs are ready.',
  outdated:
    'The book has changed since these were made. Save the pages again to bring them up to date.',
  downloadNamed: 'Download {title}: {label}',
  downloadAll: 'Download all as a zip',
  unreadable: 'That file is not a PDF, or it is damaged. Save the pages again.',
  'other-pages':
    'That PDF is not of these pages. It may be from before an edit, of the other copy, or from a printer other than “Save as PDF”. Save the pages again.',
  paperSize:
    'That PDF is not at the book’s own size. Save the pages again with the destination “Save as PDF”, and one page to a sheet.',
  scale: 'That PDF’s pages are scaled. Save them again with Scale and Margins at “Default”.',
  count: 'That PDF does not have the book’s {pages} pages. Save it again with Pages set to “All”.',

  screen: 'A website, and other files',
  site: 'Website',
  siteUse:
    'Its tables roll, and it works offline. Upload the zip to itch.io as an HTML project, or unpack it on any host. PDFs that you have just made go in too.',
  siteGet: 'Download the site',
  epub: 'E-book',
  epubUse: 'Text that reflows, for e-readers and screen readers.',
  epubGet: 'Download the EPUB',
  tables: 'Tables',
  tablesUse: 'Each rolling table as a file, to import into Foundry VTT or another program.',
  foundry: 'For Foundry',
  json: 'As JSON',
  source: 'Source',
  sourceUse: 'Your text and pictures, with every secret: a backup, and not for publishing.',
  sourceGet: 'Download the source',
  downloaded: '{name} is in your downloads.',

  mendFirst: 'Nothing can be made until this is mended:',
  warnings: { one: '{n} thing to look at', other: '{n} things to look at' },
  commandLine:
    'Only the command line makes CMYK press files, sheets of cards at true size and a Foundry module, runs the code in an .mdx chapter, and restores small scans. It builds this book’s source as it is.',
});
