import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import type { LevelDb } from '../../export/foundry-module.ts';

export const levelDb: LevelDb = async (entries) => {
  // Native code, which no other command should have to load.
  const { ClassicLevel } = await import('classic-level');
  const dir = await mkdtemp(path.join(tmpdir(), 'rollfold-pack-'));
  try {
    const database = new ClassicLevel<string, unknown>(dir, { valueEncoding: 'json' });
    await database.batch(entries.map(([key, value]) => ({ type: 'put', key, value })));
    await database.compactRange('!', '"');
    await database.close();
    const names = (await readdir(dir)).filter((name) => name !== 'LOCK' && name !== 'LOG');
    return await Promise.all(
      names.map(async (name) => [name, await readFile(path.join(dir, name))] as const),
    );
  } finally {
    await rm(dir, { recursive: true, force: true });
  }
};
