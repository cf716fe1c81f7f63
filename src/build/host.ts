import type { Printer } from '../../print/printer.ts';
import type { Medium } from '../model/book.ts';
import type { Host } from '../model/host.ts';
import type { Runtime } from '../model/runtime.ts';
import type { Site } from '../model/site.ts';

/** What a build needs, beyond what loading a book does. */
export interface BuildHost extends Host {
  runtime(): Promise<Runtime>;
  printer: Printer;
  /** The site with what its chapters' code gives. Without it, code shows as placeholders. */
  runMdx?(site: Site, media: Medium[]): Promise<Site>;
}
