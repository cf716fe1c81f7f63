import type { ComponentProps } from 'preact';
import { BookCover } from '../preview/sample.tsx';

/** A book's own cover, over a plain one that stands in until it is made. */
export const Cover = (props: ComponentProps<typeof BookCover>) => (
  <span class="book-cover" aria-hidden>
    <span class="plain-cover">{props.title}</span>
    <BookCover {...props} />
  </span>
);
