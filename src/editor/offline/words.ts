import { defineWords } from '../ui/translation.ts';

export const words = defineWords('offline', {
  newRelease: 'A new release of the editor is ready. It starts once you have closed this one.',
  restart: 'Restart now',
  otherTabs: 'Close the editor’s other tabs first.',
});
