import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { installPath } from '../../src/host/node/install.ts';
import { COMMAND, inTurn, measure } from './measure.ts';

/** Copies of the books to edit, with a cache of their own. */
function workshop(home) {
  for (const book of ['content', 'starter']) {
    cpSync(installPath(book), path.join(home, book), { recursive: true });
  }
  for (const name of ['components', 'node_modules']) {
    symlinkSync(installPath(name), path.join(home, name));
  }
  const options = { cwd: home, env: { ROLLFOLD_CACHE: path.join(home, 'cache') } };
  return {
    at: (name) => path.join(home, name),
    run: (...args) => measure([COMMAND, ...args], options),
  };
}

const starter = ({ run }) => run('build', 'starter', '--out', 'dist-starter');

/** In order, since each starts from what the last left. `before` is not timed. */
const STEPS = {
  'Death & Taxes, from an empty cache': {
    time({ at, run }) {
      for (const name of ['cache', 'dist']) rmSync(at(name), { recursive: true, force: true });
      return run('build');
    },
  },
  'the same, after changing one edition’s picture': {
    time({ at, run }, turn) {
      const file = at('content/editions/armorial/pack.svg');
      const dot = `<circle cx="9" cy="9" r="${turn + 1}"/></svg>\n`;
      writeFileSync(file, readFileSync(file, 'utf8').replace(/<\/svg>\s*$/, dot));
      return run('build');
    },
  },
  'the same, with nothing changed': { time: ({ run }) => run('build') },
  'tables, after one edit': {
    time({ at, run }, turn) {
      appendFileSync(at('content/taxes.mdx'), `\nAmendment ${turn}.\n`);
      return run('tables');
    },
  },
  tables: { time: ({ run }) => run('tables') },
  'roll taxes': { time: ({ run }) => run('roll', 'taxes') },
  'the starter, after one edit': {
    before: starter,
    time(books, turn) {
      appendFileSync(books.at('starter/1-the-causeway.md'), `\nAmendment ${turn}.\n`);
      return starter(books);
    },
  },
};

/** Times an author's commands. */
export async function authoring(scratch, { runs }) {
  const books = workshop(path.join(scratch, 'authoring'));
  const rows = [];
  for (const [step, { before, time }] of Object.entries(STEPS)) {
    console.error(step);
    await before?.(books);
    const [{ seconds }] = await inTurn(runs, [books], time);
    rows.push({ step, seconds });
  }
  console.table(rows);
}
