export const capitalised = (text: string): string =>
  text.replace(/^./u, (first) => first.toUpperCase());

/** `typeSize` → `Type size`: a label for a name that has none of its own. */
export const inWords = (name: string): string =>
  capitalised(
    name
      .replace(/\B[A-Z]/g, ' $&')
      .replaceAll('-', ' ')
      .toLowerCase(),
  );
