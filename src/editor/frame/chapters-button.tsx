import { PanelLeft } from 'lucide-preact';
import { Button } from '../ui/button.tsx';
import { areChaptersShown } from './view.ts';
import { words } from './words.ts';

/** Shows or hides the list of chapters. It belongs first in the text's toolbar. */
export const ChaptersButton = () => (
  <Button
    kind="quiet"
    icon={PanelLeft}
    label={words.chapters}
    aria-expanded={areChaptersShown.value}
    aria-controls="chapters"
    onClick={() => (areChaptersShown.value = !areChaptersShown.value)}
  />
);
