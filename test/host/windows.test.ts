import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { onDriveOf } from '../../src/host/node/astro/workspace.ts';
import { installPath } from '../../src/host/node/install.ts';
import { folder, rollfold } from '../support/book.ts';

// Astro takes a path from one drive to another for a URL.
test('Astro’s scratch project is on the drive of the installed packages', () => {
  const packages = String.raw`D:\books\node_modules`;
  expect(onDriveOf(packages, String.raw`C:\cache\work`)).toBe(
    'D:/books/node_modules/.cache/rollfold',
  );
  expect(onDriveOf(packages, String.raw`d:\cache\work`)).toBe(String.raw`d:\cache\work`);
  expect(onDriveOf('/books/node_modules', '/home/ann/.cache')).toBe('/home/ann/.cache');
});

// Vite compares the folders that it may serve as text, and answers 403.
test('Rollfold’s own paths have forward slashes', () => {
  expect(installPath(String.raw`src\site`, 'styles')).toMatch(/^[^\\]+\/src\/site\/styles$/);
});

// `cpSync` garbles such a name on Windows before Node 24.15, so the linter refuses it.
test('an export goes to a folder with an accent in its name', async () => {
  const cwd = folder({ 'a.md': '# A\n\n## Eels\n\n| d2 | B |\n|-|-|\n| 1 | x |\n| 2 | y |\n' });
  await rollfold(['export', 'json', '--out', 'café'], { cwd });
  expect(JSON.parse(readFileSync(path.join(cwd, 'café/a--eels.json'), 'utf8')).id).toBe('a/eels');
});
