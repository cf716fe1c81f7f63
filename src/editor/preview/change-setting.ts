import { settingsFileIn, withSetting } from '../../book/settings/edit.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { textToEdit } from '../state/text-to-edit.ts';
import { tell } from '../ui/dialog.tsx';
import { notifyWithUndo } from '../ui/notices.tsx';
import { words } from './words.ts';

interface Setting {
  /** By default, the book's own settings. */
  file?: string | undefined;
  key: string[];
  was: string | number | undefined;
  value: string | number | undefined;
}

/** Changes one setting, and says so, with Undo. */
export function changeSetting(manuscript: Manuscript, setting: Setting, said: string): void {
  const { file = settingsFileIn(manuscript.files.peek().keys()), key, was, value } = setting;
  const before = manuscript.text(file);
  const set = (to: Setting['value']) => {
    try {
      manuscript.edit({ [file]: withSetting(textToEdit(manuscript.files.peek(), file), key, to) });
      return true;
    } catch (error) {
      void tell(words.settingFailed, (error as Error).message);
      return false;
    }
  };
  if (!set(value)) return;
  const after = manuscript.text(file);
  notifyWithUndo(said, () =>
    manuscript.text(file) === after ? manuscript.edit({ [file]: before ?? null }) : set(was),
  );
}
