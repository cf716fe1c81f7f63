import path from 'pathe';

/** Spaces and brackets would end an address. Other letters stay readable. */
export const asAddress = (name: string): string =>
  name.replace(
    /[\s()<>%#?]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase().padStart(2, '0')}`,
  );

/** The way from one of a book's files to another. */
export const pathFrom = (from: string, to: string): string =>
  path.relative(`/${path.dirname(from)}`, `/${to}`);
