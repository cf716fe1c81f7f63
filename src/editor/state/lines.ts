/** A heading, or a line that opens or closes a box in any dialect. */
const STANDS_ALONE = /^\s*(#+ |::|\}\}\s*$|<\/?([A-Z]|(div|section|details|aside)\b).*>\s*$)/;

/** Whether a line can't be parted from the one before it, which is of the same paragraph or table. */
export const runsOn = (previous = '', line = ''): boolean =>
  [previous, line].every((each) => each.trim() && !STANDS_ALONE.test(each));
