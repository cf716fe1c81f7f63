import './offline/install.ts';
import { loadTranslation } from './ui/translation.ts';

// Modules take their words as they load, so the translation comes first.
void loadTranslation().then(async () => (await import('./start.tsx')).start());
