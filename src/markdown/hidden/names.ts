import { distance } from 'fastest-levenshtein';

/** True of `secret`, and of a slip for it. */
export function meansSecret(written: string): boolean {
  const word = written.toLowerCase();
  return distance(word, 'secret') <= 1 || [...word].sort().join('') === 'ceerst';
}

const OTHERS = /^(hidden|d-none|content-hidden|private|spoilers?|(gm|dm|referee)[-_]?only)$/i;

/** True of a class, or a kind of box, by which other tools keep a passage from readers. */
export const isSecretName = (name: string): boolean => OTHERS.test(name) || meansSecret(name);
