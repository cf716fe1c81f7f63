import { defineWords } from './translation.ts';

export const words = defineWords('ui', {
  close: 'Close',
  cancel: 'Cancel',
  understood: 'OK',
  dismiss: 'Dismiss',
  undo: 'Undo',
  notices: 'Notices',
  loading: 'Loading…',
  paneFailed: 'This part of the editor has stopped. Your book is not affected.',
  notText: '{name} is not UTF-8 text, so it can’t be changed here.',
  tryAgain: 'Try again',
});
