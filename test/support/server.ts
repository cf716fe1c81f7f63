import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { userEnv } from './env.ts';

/** Starts a Node program that serves on loopback, and waits for it to print its address. */
export async function startServer(args, cwd) {
  const child = spawn(process.execPath, args, { cwd, env: { ...userEnv, NO_COLOR: '1' } });
  const closed = once(child, 'close');
  let log = '';
  const url = await new Promise((resolve, reject) => {
    for (const stream of [child.stdout, child.stderr]) {
      stream.on('data', (text) => {
        const address = /http:\/\/127\.0\.0\.1:\d+\//.exec((log += text));
        if (address) resolve(address[0]);
      });
    }
    closed.then(() => reject(new Error(`The server stopped:\n${log}`)));
  });
  return { url, stop: () => (child.kill(), closed) };
}
