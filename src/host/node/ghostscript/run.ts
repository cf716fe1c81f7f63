import { execFile } from 'node:child_process';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { BookError } from '../../../model/error.ts';

export const ghostscriptProgram = (): string =>
  process.env.ROLLFOLD_GHOSTSCRIPT || (process.platform === 'win32' ? 'gswin64c' : 'gs');

const run = promisify(execFile);

export const hasGhostscript = (): Promise<boolean> =>
  run(ghostscriptProgram(), ['--version']).then(
    () => true,
    () => false,
  );

/** Runs Ghostscript in `dir`. Files are named relative to it, so no path needs escaping. */
export async function ghostscript(dir: string, args: string[]): Promise<void> {
  try {
    await run(ghostscriptProgram(), ['-q', '-dSAFER', '-dBATCH', '-dNOPAUSE', ...args], {
      cwd: dir,
    });
  } catch (error) {
    const { stdout = '', stderr = '' } = error as { stdout?: string; stderr?: string };
    throw new BookError(
      `Ghostscript failed on the press files. \`press.colour: rgb\` makes them without it. It said:\n${`${stdout}${stderr}`.trim()}`,
    );
  }
}

export async function inScratchFolder<T>(work: (dir: string) => Promise<T>): Promise<T> {
  const dir = await mkdtemp(path.join(tmpdir(), 'rollfold-press-'));
  try {
    return await work(dir);
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
}
