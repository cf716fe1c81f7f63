import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { globSync, readFileSync } from 'node:fs';
import { installPath } from '../../src/host/node/install.ts';

/** The command as it is installed. `./run bench` bundles it first. */
export const COMMAND = installPath('lib/src/cli/main.js');

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs a program, by default Node, to its end: its wall time, and the peak memory of it and all that it starts. */
export async function measure(args, { cwd, env, program = process.execPath } = {}) {
  const began = performance.now();
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env } });
  let [stdout, stderr, kilobytes] = ['', '', 0];
  child.stdout.on('data', (text) => (stdout += text));
  child.stderr.on('data', (text) => (stderr += text));
  const sampler = setInterval(() => (kilobytes = Math.max(kilobytes, memoryOf(child.pid))), 500);
  const [code] = await once(child, 'close');
  clearInterval(sampler);
  if (code !== 0) throw new Error(`${args.join(' ')} failed:\n${stdout}${stderr}`);
  return { seconds: (performance.now() - began) / 1000, megabytes: kilobytes / 1024, stdout };
}

/** Medians for each contender, and its ratio to the first. They take turns, so that a busy spell slows all alike. */
export async function inTurn(runs, contenders, time) {
  const results = contenders.map(() => []);
  for (let turn = 0; turn < runs; turn++) {
    for (const [index, each] of contenders.entries()) results[index].push(await time(each, turn));
  }
  const medians = results.map((own) => median(own.map(({ seconds }) => seconds)));
  return medians.map((seconds, index) => ({
    seconds: Number(seconds.toFixed(2)),
    ratio: Number((seconds / medians[0]).toFixed(2)),
    megabytes: Math.round(Math.max(...results[index].map(({ megabytes }) => megabytes))),
  }));
}

/** Proportional set size, which counts once the memory that a browser's processes share. Linux only. */
function memoryOf(pid) {
  try {
    const own = /^Pss:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1] ?? 0;
    return globSync(`/proc/${pid}/task/*/children`)
      .flatMap((file) => readFileSync(file, 'utf8').match(/\d+/g) ?? [])
      .reduce((sum, child) => sum + memoryOf(child), Number(own));
  } catch {
    // The process ended while it was being read.
    return 0;
  }
}
