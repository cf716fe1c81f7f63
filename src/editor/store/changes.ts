import { useEffect, useState } from 'preact/hooks';

type Listener = (book: string, by?: string) => void;

const channel = new BroadcastChannel('rollfold-editor');
const listeners = new Set<Listener>();
const tell: Listener = (book, by) => listeners.forEach((listener) => listener(book, by));

channel.onmessage = ({ data }: MessageEvent<string>) => tell(data);

/** Tells every tab, this one too, to look again at what is stored of a book. */
export function storeChanged(book: string, by?: string): void {
  channel.postMessage(book);
  tell(book, by);
}

export function onStoreChange(listener: Listener): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** A number that grows with each change to the store, for a component to look again by. */
export function useStoreChanges(): number {
  const [changes, setChanges] = useState(0);
  useEffect(() => onStoreChange(() => setChanges((n) => n + 1)), []);
  return changes;
}
