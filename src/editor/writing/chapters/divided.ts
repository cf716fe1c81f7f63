import type { Outline } from '../../pipeline/outline.ts';

/** True of a book in one file, which has a chapter for each of its top headings. */
export const isDivided = ({ chapters }: Outline): boolean => chapters.some(({ within }) => within);
