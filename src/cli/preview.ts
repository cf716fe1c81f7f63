import { existsSync } from 'node:fs';
import path from 'node:path';
import { BookError } from '../model/error.ts';
import { serveFolder } from '../host/node/serve.ts';

export default async function preview(out: string, { port }: { port: number }): Promise<void> {
  if (!existsSync(path.join(out, 'index.html'))) {
    throw new BookError(`There is no site in ${out}. Make one with \`rollfold build\`.`);
  }
  const { url } = await serveFolder(out, port);
  console.log(`Site  ${url}\nPress Ctrl+C to stop.`);
}
