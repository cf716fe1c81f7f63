import type { Message } from '../src/model/book.ts';
import type { PageText } from './check/pdf-text.ts';
import type { Geometry } from './geometry.ts';
import type { Proof, Summary } from './pages/report.ts';
import type { Paper } from './sheets/paper.ts';

/** What turns the booklet's page into a PDF: Playwright, or the author at the print dialog. */
export interface Printer {
  /** Changes whenever the same page could print differently. Without one, no PDF is reused. */
  version?: string;
  print(job: PrintJob): Promise<Printout>;
  /** Sheets of every card on the page, at true size. */
  printCards?: (job: PrintJob) => Promise<{ sheets: Map<Paper, Uint8Array>; messages: Message[] }>;
}

export interface PrintJob {
  /** The page and all that it may load, by path. */
  files: Map<string, Uint8Array>;
  page: string;
  progress: (text: string) => void;
  /** Keeps the pages from one layout of a book for the next, which sets only what has changed. */
  saved?: { read(): Promise<string | undefined>; write(pages: string): Promise<void> };
}

export interface Printout {
  summary: Summary;
  /** As the browser wrote it: its page size is rounded, and it has no boxes. */
  pdf: Uint8Array;
  messages: Message[];
  /** The text on the browser's pages, for the loss check. Those pages are then thrown away. */
  readProof(): Promise<Proof>;
  /** The text in the PDF. It is read on another thread. */
  readText(geometry: Geometry): Promise<PageText[]>;
}
