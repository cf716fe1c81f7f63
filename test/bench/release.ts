import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import path from 'node:path';
import { cachePath } from '../../src/host/node/cache-folder.ts';
import { installPath } from '../../src/host/node/install.ts';

const RELEASE = '00debf2';

/** A checkout of the first release, with its own packages. It is made once, in the cache folder. */
export function releaseCheckout() {
  const dir = cachePath('bench', RELEASE);
  const run = (command, ...args) => execFileSync(command, args, { stdio: [0, 2, 2] });
  if (!existsSync(dir)) {
    run('git', 'clone', '--quiet', installPath(), dir);
    run('git', '-C', dir, 'checkout', '--quiet', RELEASE);
  }
  run(path.join(dir, 'run'), 'rollfold', '--version');
  return dir;
}
