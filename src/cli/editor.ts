import { serveFolder } from '../host/node/serve.ts';
import { bundledEditor } from '../host/node/editor/bundle.ts';
import { copyEditor } from '../host/node/editor/copy.ts';
import { BookError } from '../model/error.ts';

export default async function editor({ out, port }: { out?: string; port: number }): Promise<void> {
  const bundle = await bundledEditor();
  if (out !== undefined) {
    await copyEditor(bundle, out);
    console.log(`Wrote the editor to ${out}. Put that folder on any host that has HTTPS.`);
    return;
  }
  const { url } = await serveFolder(bundle, port).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'EADDRINUSE') throw error;
    // Taking the next free port would open an empty shelf.
    throw new BookError(
      `Port ${port} is in use, perhaps by the editor. Stop what is using it, or give --port. A browser keeps a separate shelf of books for each port.`,
    );
  });
  console.log(`Editor  ${url}\nYour books are kept in the browser. Press Ctrl+C to stop.`);
}
