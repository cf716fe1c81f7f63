/** Carried by the pages that have blanks, for their scripts. */
export const sheetScriptWords = {
  characterName: 'Name',
  characterUnnamed: 'Character {number}',
  characterDeleted: '{name} was deleted.',
  characterRolledAgain: 'The character was rolled again.',
  characterImported: '{file} was imported.',
  characterRefused: '{file} is not a character from this book.',
  characterNewer: '{file} comes from a newer version of this site.',
  portraitRefused: '{file} could not be read as a picture.',
  pageClear: 'Clear this page',
  cardLost: 'No longer in the deck',
};

export type SheetWords = typeof sheetScriptWords;

export const sheetWords = {
  ...sheetScriptWords,
  character: 'Character',
  characterRoll: 'Roll a character',
  characterNew: 'New',
  characterMore: 'More',
  characterDelete: 'Delete',
  characterExport: 'Export',
  characterImport: 'Import',
  sheetClear: 'Clear sheet',
  sheetPrint: 'Print',
  statMax: 'max',
  portrait: 'Portrait',
  portraitChoose: 'Choose a picture',
  portraitRemove: 'Remove the picture',
  pickCount: 'Choose {count}',
  clockForward: '{name}: one more',
  clockBack: '{name}: one less',
};
