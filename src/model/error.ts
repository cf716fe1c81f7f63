import type { Message } from './book.ts';

/** A problem that the author can mend. It is shown without a stack trace. */
export class BookError extends Error {
  override name = 'BookError';
  /** The places in the manuscript that caused it, where there are any. */
  readonly messages: Message[];

  constructor(summary: string, messages: Message[] = []) {
    super(summary);
    this.messages = messages;
  }
}

/** Stops at errors. Warnings alone let a build go on. */
export function assertSound(messages: Message[]): void {
  const errors = messages.filter(({ severity }) => severity === 'error');
  if (errors.length === 0) return;
  const count = errors.length === 1 ? 'that error is' : `those ${errors.length} errors are`;
  throw new BookError(`Nothing can be built until ${count} mended.`);
}
