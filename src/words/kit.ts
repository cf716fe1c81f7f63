export const kitWords = {
  toolWholeNumber: 'Enter a whole number from {min} to {max}.',
  toolNumber: 'Enter a number from {min} to {max}.',
  toolRequired: 'Fill this in.',
  toolNeedsScript: 'This tool needs JavaScript.',
  toolExport: 'Export saved tools',
  toolImport: 'Import',
  toolImportAsk: '{file} would replace some of your saved work. Untick what you don’t want.',
  toolImportReplaces: '{name}, replacing {old}',
  toolImportYours: 'yours',
  toolImportTicked: 'Import these',
  toolImported: 'The saved tools were imported.',
  toolImportRefused: '{file} is not an export of this book’s tools. Nothing was changed.',
  toolImportNewer: '{file} comes from a newer version of this site. Nothing was changed.',
};

export type KitWords = typeof kitWords;
