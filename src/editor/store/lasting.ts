import { signal } from '@preact/signals';

/** Whether the browser has promised not to clear the store by itself. */
export const isLasting = signal(false);

const storage = navigator.storage as Partial<StorageManager> | undefined;
void storage?.persisted?.().then((answer) => (isLasting.value = answer));

let wasAsked = false;

/** Firefox puts the question to the author, so it waits for the first edit, and is put once. */
export function askToLast({ again = false } = {}): Promise<boolean> | undefined {
  if (isLasting.peek() || (wasAsked && !again)) return undefined;
  wasAsked = true;
  return storage?.persist?.().then((answer) => (isLasting.value = answer));
}
