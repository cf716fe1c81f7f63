import { afterEach, expect, test, vi } from 'vitest';
import { command, showMessages } from '../../src/cli/report.ts';

afterEach(() => {
  vi.restoreAllMocks();
  vi.unstubAllEnvs();
});

test('repeated warnings are summed up only where asked, with the command that lists them', () => {
  vi.stubEnv('ROLLFOLD_COMMAND', 'npx rollfold');
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const warning = { rule: 'link-dead', severity: 'warning', file: 'a.md', message: 'Dead.' };
  const messages = [1, 2, 3, 4, 5].map((line) => ({ ...warning, line }));
  const shown = (options) => {
    write.mockClear();
    showMessages(messages, options);
    return write.mock.calls.flat();
  };
  expect(shown()).toEqual(Array(5).fill(expect.stringContaining('Dead.')));
  expect(shown({ grouped: true }).slice(3)).toEqual([
    expect.stringContaining('2 more [link-dead] in 1 file; `npx rollfold check` lists them'),
  ]);
});

test.each([
  ['linux', "Ann's book", String.raw`'Ann'\''s book'`],
  ['win32', "Ann's book", `"Ann's book"`],
  ['win32', 'books\\mire', '"books\\mire"'],
])('on %s, a suggested command quotes %s as its terminal wants', (platform, dir, typed) => {
  vi.stubEnv('ROLLFOLD_COMMAND', 'rollfold');
  vi.spyOn(process, 'platform', 'get').mockReturnValue(platform);
  expect(command('dev', dir)).toBe(`rollfold dev ${typed}`);
});
