import path from 'pathe';
import { percentDecode } from '../../../model/percent.ts';

export const isRemote = (address: string): boolean => /^([a-z][a-z\d+.-]*:|\/\/)/i.test(address);

/** Undoes percent-encoding, leaving a stray `%` as it is. */
export const decode = (address: string): string => percentDecode(address).normalize();

/** Finds things by the path that an author wrote for them, for whichever tool it was written. */
export class PathIndex<T> {
  readonly #exact = new Map<string, T>();
  readonly #folded = new Map<string, T>();

  add(name: string, value: T): void {
    const key = trim(name.normalize());
    if (!this.#exact.has(key)) this.#exact.set(key, value);
    if (!this.#folded.has(fold(key))) this.#folded.set(fold(key), value);
  }

  /** Looks beside the file `from`, then from the book's folder, then wherever the path's end fits. */
  find(written: string, from: string): T | undefined {
    const name = written.replaceAll('\\', '/');
    const beside = name.startsWith('/') ? name : path.join(path.dirname(from), name);
    const near = this.#get(beside) ?? this.#get(name);
    if (near !== undefined) return near;

    // A site's root may lie above the book's folder, and Obsidian leaves folders out.
    const steps = fold(trim(name)).split('/');
    for (; steps.length > 0 && steps[0] !== ''; steps.shift()) {
      const end = `/${steps.join('/')}`;
      const fits = [...this.#folded].filter(([key]) => `/${key}`.endsWith(end));
      const found =
        this.#get(end) ??
        (new Set(fits.map(([, value]) => value)).size === 1 ? fits[0]?.[1] : undefined);
      if (found !== undefined || !name.startsWith('/')) return found;
    }
    return undefined;
  }

  #get(name: string): T | undefined {
    return this.#exact.get(trim(name)) ?? this.#folded.get(fold(trim(name)));
  }
}

const trim = (name: string) => path.normalize(name).replace(/^\/|\/$|^\.\/?$/g, '');
const fold = (name: string) => name.toLowerCase();
