import path from 'node:path';
import { dev as startAstro } from 'astro';
import { enterWorkspace } from '../host/node/astro/workspace.ts';
import { bookIntegration } from '../host/node/astro/integration.ts';
import { DevBook, type DevOptions } from './dev-book.ts';
import { withProgress } from './progress.ts';
import { showMessages } from './report.ts';

export default async function dev(
  place: string,
  { port, ...options }: DevOptions & { port: number },
): Promise<void> {
  const devBook = new DevBook(path.resolve(place), options);

  const { book, address } = await withProgress(async (progress) => {
    // Loaded before Astro starts, which would report a book's problems as a crash.
    progress('Preparing pictures and fonts');
    const { book } = await devBook.load();
    progress('Starting the server');
    const config = enterWorkspace(
      bookIntegration({ path: '', load: () => devBook.load(), devCommand: devBook }),
    );
    const { address } = await startAstro({ ...config, server: { host: '127.0.0.1', port } });
    return { book, address };
  });

  showMessages(book.messages, { grouped: true });
  const url = `http://127.0.0.1:${address.port}/`;
  console.log(
    `Site           ${url}\nPrint preview  ${url}print-preview.html\nPress Ctrl+C to stop.`,
  );
}
