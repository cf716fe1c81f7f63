import { execFile } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from 'vitest';
import { userEnv } from './env.ts';
import { buildInProcess } from './in-process.ts';

export const checkout = path.resolve(import.meta.dirname, '../..');
export const cli = path.join(checkout, 'src/cli/main.ts');

const folders = [];
afterAll(() => folders.forEach((dir) => rmSync(dir, { recursive: true, force: true })));

/** A temporary folder, outside the checkout, holding `files` by relative path. */
export function folder(files = {}) {
  const dir = mkdtempSync(path.join(tmpdir(), 'rollfold-test-'));
  folders.push(dir);
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(dir, name)), { recursive: true });
    writeFileSync(path.join(dir, name), content);
  }
  return dir;
}

/** Runs a program to its end, whatever its exit code. */
export function run(command, args, { cwd = checkout, env } = {}) {
  return new Promise((resolve) => {
    const options = {
      cwd,
      env: { ...userEnv, NO_COLOR: '1', ASTRO_TELEMETRY_DISABLED: '1', ...env },
      maxBuffer: 2 ** 28,
    };
    execFile(command, args, options, (error, stdout, stderr) =>
      resolve({ code: error ? (error.code ?? 1) : 0, stdout, stderr }),
    );
  });
}

export const rollfold = (args, options) => run(process.execPath, [cli, ...args], options);

/** Builds a book, given as a folder or as its files, and returns the output folder. It keeps its secrets, but for `--players`. */
export async function build(book, ...flags) {
  const out = path.join(folder(), 'out');
  const dir = typeof book === 'string' ? book : folder(book);
  if (await buildInProcess(path.resolve(checkout, dir), out, flags)) return out;
  const whose = flags.includes('--players') ? [] : ['--referee'];
  const { code, stderr } = await rollfold(['build', dir, '--out', out, ...whose, ...flags]);
  if (code !== 0) throw new Error(`The build failed:\n${stderr}`);
  return out;
}
