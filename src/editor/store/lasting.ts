import { signal } from '@preact/signals';
import { askToLast } from '../../browser/lasting.ts';

/** Whether the browser has promised not to clear the store by itself. */
export const isLasting = signal(false);

const storage = navigator.storage as Partial<StorageManager> | undefined;
void storage?.persisted?.().then((answer) => (isLasting.value = answer));

/** Seeks that promise, and says whether the store now has it. */
export async function makeLasting({ again = false } = {}): Promise<boolean> {
  if (!isLasting.peek() && (await askToLast({ again }))) isLasting.value = true;
  return isLasting.peek();
}
