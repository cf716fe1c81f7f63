import path from 'node:path';
import { dev as startAstro } from 'astro';
import type { Medium } from '../model/book.ts';
import { enterWorkspace } from '../build/workspace.ts';
import { bookIntegration } from '../site/integration.ts';
import { prepareEditions } from '../site/prepare.ts';
import type { Site } from '../model/site.ts';
import { findEditions, openBook } from './open.ts';
import { withProgress } from './progress.ts';
import { showMessages } from './report.ts';

interface Options {
  port: number;
  edition?: string;
  set?: string[];
  players?: boolean;
}

const media: Medium[] = ['web', 'print'];

export default async function dev(
  folder: string,
  { port, edition, set, players }: Options,
): Promise<void> {
  const dir = path.resolve(folder);
  async function load(): Promise<Site> {
    const book = await openBook(dir, { set, players });
    const editions = await prepareEditions(book, findEditions(book, edition), media);
    return { book, editions, downloads: () => [], published: false };
  }

  const { book, address } = await withProgress(async (progress) => {
    // Loaded before Astro starts, which would report a book's problems as a crash.
    progress('Preparing pictures and fonts');
    const { book } = await load();
    progress('Starting the server');
    const config = enterWorkspace(bookIntegration({ path: '', media, load }));
    const { address } = await startAstro({ ...config, server: { host: '127.0.0.1', port } });
    return { book, address };
  });

  showMessages(book.messages, { grouped: true });
  const url = `http://127.0.0.1:${address.port}/`;
  console.log(
    `Site           ${url}\nPrint preview  ${url}print-preview.html\nPress Ctrl+C to stop.`,
  );
}
