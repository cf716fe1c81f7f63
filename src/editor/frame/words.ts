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
  open: 'Open a file…',
  manual: 'Help: the manual',
  backup: 'Backup',
  backUp: 'Download a backup',
  failed: 'Something went wrong: {cause}',
  welcome:
    'This is a sample to play with. What you write is saved in this browser, and nowhere else.',
  welcomeOpen: 'Open Word or a brew…',
  welcomeNew: 'New book',
  savedHere: 'Saved in this browser',
  savedAlready: 'Every change is saved in this browser as you make it.',
  savedTo: 'Saved to {name}',
  notSaved: 'Not saved',
  unsaved: '{title} is not being saved.',
  storeFull:
    'This browser’s store is full. Download a backup now, then erase a book or free some disk space.',
  storeNewer:
    'A newer release of the editor has taken over the store. Download a backup, then reload.',
  storeFailed:
    'The browser would not store it ({cause}). Download a backup before you close this tab.',
  safetyTitle: 'Where this book lives',
  livesHere:
    'It is saved as you type, in this browser on this device. There is no account, and no copy on any server. Clearing the browser’s data, or closing a private window, erases it.',
  worksOffline: 'The editor works here without a network.',
  backedUp: 'Last backup: {when}.',
  noBackup: 'There is no backup yet.',
  aboutBackup:
    'A backup is a zip of the text and pictures. Drop it on the editor, anywhere, to carry on.',
  lasting: 'The browser has promised not to clear it to make room.',
  notLasting: 'The browser may clear it by itself.',
  aboutLasting:
    'That can happen when the disk is full or, in Safari, after a week without a visit.',
  lastingRefused:
    'It would make no promise. Install the editor as an app, or bookmark it, and ask again.',
  askLasting: 'Ask it not to',
  inFolder: 'It is also saved to the folder {name}.',
  noFolder: 'It can be saved to a folder as well.',
  aboutFolder: 'Edits made there by other programs show here.',
  chooseFolder: 'Choose an empty folder…',
  leaveFolder: 'Stop using the folder',
  pageTitle: '{title} – Rollfold',
});
