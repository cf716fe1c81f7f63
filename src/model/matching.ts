/** The same for two names that differ only in case, spaces and punctuation. */
export const lettersOf = (name: string): string =>
  name.toLowerCase().replace(/[^\p{L}\p{N}]/gu, '');

/** The same for a generator's label, as in “Grip:”, and for whatever refers to it. */
export const labelKey = (label: string): string =>
  label
    .replace(/[\s:.]+$/, '')
    .trim()
    .toLowerCase();
