import { defineWords } from '../ui/translation.ts';

export const words = defineWords('folder', {
  notEmpty:
    '{name} has files in it. Choose or make an empty folder, so that nothing is overwritten.',
  notEmptyTitle: 'That folder is in use',
  locked: 'The browser needs your leave to go on saving to the folder {name}.',
  allow: 'Allow',
  failed:
    'The folder {name} can’t be reached, so changes are saved only in this browser. ({cause})',
  leave: 'Stop using the folder',
  conflict: '{file} was changed both here and in the folder. Neither has been overwritten.',
  compare: 'Compare and choose',
  conflictTitle: 'Which {file} should stay?',
  conflictText: 'The other is kept under Versions.',
  onlyInFolder: 'Only in the folder',
  onlyHere: 'Only here',
  goneFromFolder: 'It was deleted from the folder.',
  goneFromHere: 'It was deleted here.',
  keepHere: 'Keep this editor’s',
  keepFolder: 'Keep the folder’s',
  overwriting: 'Overwriting the folder’s {file}',
  taking: 'Taking the folder’s {file}',
});
