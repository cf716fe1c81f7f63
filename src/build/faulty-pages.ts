import type { Message } from '../model/book.ts';
import { BookError } from '../model/error.ts';

/** Pages that have lost or repeated text, with their PDF for the author to inspect. */
export class FaultyPages extends BookError {
  readonly file: string;
  readonly pdf: Uint8Array;

  constructor(messages: Message[], file: string, pdf: Uint8Array) {
    super('The pages have faults, so nothing was made from them.', messages);
    this.file = file;
    this.pdf = pdf;
  }
}
