import { appendFileSync, cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { installPath } from '../../src/host/node/install.ts';
import { inTurn, measure } from './measure.ts';
import { releaseCheckout } from './release.ts';

/** One version of Rollfold, with copies of its own books to edit, and a cache of its own. */
function workshop(home, checkout) {
  for (const book of ['content', 'starter']) {
    cpSync(path.join(checkout, book), path.join(home, book), { recursive: true });
  }
  for (const name of ['components', 'node_modules']) {
    symlinkSync(path.join(checkout, name), path.join(home, name));
  }
  const cli = path.join(checkout, 'src/cli/main.ts');
  const options = { cwd: home, env: { ROLLFOLD_CACHE: path.join(home, 'cache') } };
  return {
    at: (name) => path.join(home, name),
    run: (...args) => measure([cli, ...args], options),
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
    time(version, turn) {
      appendFileSync(version.at('starter/1-the-causeway.md'), `\nAmendment ${turn}.\n`);
      return starter(version);
    },
  },
};

/** Times an author's commands, with the first release and today's code taking turns. */
export async function authoring(scratch, { runs }) {
  const versions = [
    workshop(path.join(scratch, 'release'), releaseCheckout()),
    workshop(path.join(scratch, 'today'), installPath()),
  ];
  const rows = [];
  for (const [step, { before, time }] of Object.entries(STEPS)) {
    console.error(step);
    for (const version of versions) await before?.(version);
    const [release, today] = await inTurn(runs, versions, time);
    rows.push({ step, release: release.seconds, today: today.seconds, ratio: today.ratio });
  }
  console.table(rows);
}
