import type { Master } from '../../../print/master.ts';
import type { PrintJob } from '../../../print/printer.ts';
import type { Book, Medium, Message } from '../../model/book.ts';
import type { Download } from '../../model/downloads.ts';
import type { Site, SiteEdition } from '../../model/site.ts';
import type { BuildHost } from '../host.ts';

/** Something that `rollfold build` makes, once for each edition. */
export interface Output {
  /** As `--only` takes it. */
  name: string;
  /** The form of the chapters that it is made from. `print` starts a browser. */
  medium: Medium;
  /** Whether a build without `--only` makes it. */
  byDefault: boolean;
  /** What it writes, relative to the edition's folder. Known early, so that the site can link to it. */
  files(book: Book): string[];
  /** What the Print it page offers. */
  downloads(book: Book): Download[];
  /** Imports what it needs only when called, since every command reads the list of outputs. */
  make(job: Job): Promise<Made>;
}

/** One edition of one build. */
export interface Job extends SiteEdition {
  site: Site;
  host: BuildHost;
  /** The page to print, and all that it loads. */
  printJob: () => PrintJob;
  /** The book in pages. It is laid out once, for the first output that asks. */
  master: () => Promise<Master>;
  progress: Progress;
}

export interface Made {
  /** By path, relative to the edition's folder. */
  files: Record<string, Uint8Array | string>;
  /** An error among them stops the build. */
  messages?: Message[];
}

export type Progress = (text: string) => void;
