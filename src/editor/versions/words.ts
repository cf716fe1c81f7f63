import { defineWords } from '../ui/translation.ts';

export const words = defineWords('versions', {
  title: 'Earlier versions',
  about:
    'One is kept every five minutes as you write, and before any large change. Like the book, they live in this browser.',
  none: 'There are none yet. The first is kept as soon as you change something.',
  keep: 'Name this version…',
  keepTitle: 'Name this version',
  keepLabel: 'Name',
  keepHint: 'Such as “Playtest 1”. A named version is kept for good.',
  keepAction: 'Keep',
  before: 'Before: {change}',
  largeChange: 'A large change',
  restoring: 'Restoring a version',
  notKept:
    'An earlier version could not be kept. The browser’s store may be full: download a backup.',
  differs: { one: '{n} file differs from now', other: '{n} files differ from now' },
  same: 'The same as now',
  all: 'All versions',
  restoreAll: 'Restore this version',
  restoreFile: 'Restore this file',
  restoreFileNamed: 'Restore this file: {file}',
  download: 'Download',
  restored: 'Restored from {time}.',
  legendThen: 'Only in this version',
  legendNow: 'Written since',
  fileGone: 'Deleted since',
  fileNew: 'Added since',
  fileReplaced: 'Replaced since',
  skipped: { one: '{n} line is the same', other: '{n} lines are the same' },
});
