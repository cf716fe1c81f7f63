// Each `surface.json` lists what a release offered: the first 00debf2, the second da0fb57.
// Later releases may add to it, and never take away.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import schema from '../../book.schema.json';
import manifest from '../../package.json';
import { BLOCKS } from '../../src/blocks/index.ts';
import { RULES } from '../../src/check/index.ts';
import { program } from '../../src/cli/program.ts';
import { checkout } from '../support/book.ts';
import second from './second/surface.json';
import first from './surface.json';
import { commandsOf, exportsOf, settingsOf } from './surface.ts';

const missing = (old, now) => old.filter((name) => !now.includes(name));

describe.each(Object.entries({ first, second }))('of the %s release', (_, released) => {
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
});

test('every block, option, rule and theme remains', () => {
  const blocks = [...BLOCKS.values()].flatMap(({ name, props }) => [
    name,
    ...Object.keys(props).map((prop) => `${name} ${prop}`),
  ]);
  expect(missing(second.blocks, blocks)).toEqual([]);
  expect(missing(second.rules, [...RULES.keys()])).toEqual([]);
  expect(missing(second.themes, readdirSync(path.join(checkout, 'themes')))).toEqual([]);
});
