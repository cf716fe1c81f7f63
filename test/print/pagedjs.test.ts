import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';

/** A Paged.js with all that the adapter uses, but for one part. */
async function openWithout(missing) {
  const has = (methods) => {
    const Part = function () {};
    for (const name of methods.filter((one) => one !== missing)) Part.prototype[name] = () => {};
    Part.prototype.pagesArea = { replaceWith() {} };
    return Part;
  };
  vi.resetModules();
  vi.stubGlobal('document', { createElement: () => ({}) });
  vi.doMock('pagedjs', () => ({
    Chunker: has(['setup', 'addPage', 'removePages']),
    Polisher: has(['insert', 'add', 'setup']),
    registeredHandlers: [has(['onAtPage'])],
  }));
  const { Pages } = await import('../../print/pages/pagedjs.ts');
  return Pages.open('', 'left');
}

test.each([
  ['addPage', 'Chunker.addPage'],
  ['removePages', 'Chunker.removePages'],
  ['insert', 'Polisher.insert'],
  ['onAtPage', 'handler for @page'],
])('a Paged.js without %s is refused by name', async (missing, name) => {
  await expect(openWithout(missing)).rejects.toThrow(`Paged.js has no ${name}.`);
});

test('one with every part is accepted, and the version that has them is pinned', async () => {
  expect((await openWithout('nothing')).all).toEqual([]);
  const { devDependencies } = JSON.parse(
    readFileSync(new URL('../../package.json', import.meta.url)),
  );
  expect(devDependencies.pagedjs).toBe('0.4.3');
});
