import { parseArgs } from 'node:util';
import { afterAll } from 'vitest';

const OPTIONS = {
  only: { type: 'string' },
  edition: { type: 'string' },
  set: { type: 'string', multiple: true },
  players: { type: 'boolean' },
  referee: { type: 'boolean' },
};

// One browser serves all the builds of a test file.
let host;
afterAll(() => host?.printer.close());

/** Builds as the command would. False if only the command will do: Astro must have a process to itself. */
export async function buildInProcess(dir, out, args) {
  const { only, edition, ...copy } = parseArgs({ args, options: OPTIONS, strict: false }).values;
  if (args.some((flag) => flag.startsWith('--') && !(flag.slice(2) in OPTIONS))) return false;
  const { loadBook } = await import('../../src/book/load.ts');
  const { build } = await import('../../src/build/build.ts');
  const { DEFAULT_OUTPUTS } = await import('../../src/build/outputs/index.ts');
  const { findEditions } = await import('../../src/cli/open.ts');
  const { buildHost } = await import('../../src/host/node/build-host.ts');
  const { diskSource } = await import('../../src/host/node/disk.ts');
  const { replaceFolder } = await import('../../src/host/node/output.ts');
  const { BookError } = await import('../../src/model/error.ts');
  const { withLostWords } = await import('../../src/render/lost-words.ts');

  host ??= buildHost();
  try {
    const book = withLostWords(await loadBook(diskSource(dir), host, copy));
    if (book.chapters.some(({ hasCode }) => hasCode)) return false;
    const errors = book.messages.filter(({ severity }) => severity === 'error');
    if (errors.length > 0) throw new BookError('The book has errors.', errors);
    const outputs = only?.split(',') ?? DEFAULT_OUTPUTS;
    const plan = { editions: findEditions(book, edition), outputs, force: true };
    await replaceFolder(out, book, (await build(book, host, plan)).files);
    return true;
  } catch (error) {
    const lines = (error.messages ?? []).map(
      ({ file, line, message, rule }) => `${file}:${line} ${message} [${rule}]`,
    );
    throw new Error(['The build failed:', ...lines, error.message].join('\n'), { cause: error });
  }
}
