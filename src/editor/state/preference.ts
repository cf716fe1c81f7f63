import { effect, type Signal, signal } from '@preact/signals';

/** A choice about the editor itself, which outlasts a reload where the browser allows. */
export function preference<Value>(name: string, usual: Value): Signal<Value> {
  const key = `rollfold-editor:1:${name}`;
  const value = signal(usual);
  try {
    value.value = (JSON.parse(localStorage.getItem(key) ?? 'null') as Value | null) ?? usual;
  } catch {
    // Storage is turned off.
  }
  effect(() => {
    const text = JSON.stringify(value.value);
    try {
      localStorage.setItem(key, text);
    } catch {
      // Storage is off or full, and the choice holds for this visit.
    }
  });
  return value;
}
