import fs from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { discard, SCRATCH } from './scratch.ts';

/** In milliseconds. A turn only moves files, so an older claim is dead, whoever has its number now. */
const LONGEST = 60_000;

/**
 * Runs `change` while no other process changes `out`. Each claims its turn with a scratch folder
 * there, which `change` may use, and steps back if it sees another's. A killed one's is cleared away.
 */
export async function inTurn<Result>(
  out: string,
  change: (scratch: string) => Result,
): Promise<Result> {
  fs.mkdirSync(out, { recursive: true });
  for (;;) {
    const own = fs.mkdtempSync(path.join(out, `${SCRATCH}${process.pid}-`));
    try {
      const others = fs
        .readdirSync(out)
        .filter((name) => name.startsWith(SCRATCH) && name !== path.basename(own))
        .map((name) => path.join(out, name));
      if (!others.some(isLive)) {
        others.forEach(discard);
        return change(own);
      }
    } finally {
      discard(own);
    }
    await setTimeout(50 + Math.random() * 100);
  }
}

function isLive(claim: string): boolean {
  const pid = Number(/-(\d+)-\w+$/.exec(claim)?.[1]);
  const made = fs.statSync(claim, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (!pid || pid === process.pid || Math.abs(Date.now() - made) > LONGEST) return false;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}
