// `surface.json` lists what commit 00debf2 offered. Later releases may add to it, and never take away.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import schema from '../../book.schema.json';
import manifest from '../../package.json';
import { program } from '../../src/cli/program.ts';
import { checkout } from '../support/book.ts';
import released from './surface.json';
import { commandsOf, exportsOf, settingsOf } from './surface.ts';

const missing = (old, now) => old.filter((name) => !now.includes(name));

test('every command and flag remains', () => {
  expect(Object.keys(manifest.bin)).toContain('rollfold');
  expect(missing(released.commands, commandsOf(program))).toEqual([]);
});

test('every setting, choice and word remains', () => {
  expect(missing(released.settings, settingsOf(schema, ['body', 'display']))).toEqual([]);
});

test.each(Object.entries(released.exports))('%s exports all that it did', (entry, names) => {
  const source = manifest.exports[entry].replace(/^\.\/lib\/(.*)\.js$/, '$1.ts');
  const file = path.join(checkout, source);
  if (file.endsWith('.json')) expect(JSON.parse(readFileSync(file, 'utf8'))).toBeTypeOf('object');
  else expect(missing(names, exportsOf(file))).toEqual([]);
});
