import type { Message } from './book.ts';

/** The print preview sends this on `window` once it has its pages, for the bar of `rollfold dev`. */
export const PREVIEW_EVENT = 'rollfold:laid-out';

export interface PreviewReport {
  pages: number;
  blanks: number;
  messages: Message[];
}
