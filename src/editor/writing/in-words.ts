import { capitalised } from '../../words/capitalised.ts';

/** `typeSize` → `Type size`: a label for a name that has none of its own. */
export const inWords = (name: string): string =>
  capitalised(
    name
      .replace(/\B[A-Z]/g, ' $&')
      .replaceAll('-', ' ')
      .toLowerCase(),
  );
