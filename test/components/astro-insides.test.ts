import { createRequire } from 'node:module';
import { expect, test } from 'vitest';
import { outsideRoot, withProps } from '../../src/host/node/astro/insides.ts';

const require = createRequire(import.meta.url);
const astroPlugins = () => [
  { name: 'astro:build', load: { handler: (id) => id } },
  { name: 'astro:build:css-hmr', transform: { handler: (_, id) => id } },
];

test.each(['astro', '@astrojs/mdx', '@astrojs/markdown-remark'])(
  '%s is pinned to the version that is tested',
  (name) => {
    const { version } = require(`../../node_modules/${name}/package.json`);
    expect(require('../../package.json').dependencies[name]).toBe(version);
  },
);

test("a file on the disk reaches Astro's hooks by its whole path, and no other id changes", () => {
  const plugins = astroPlugins();
  outsideRoot().configResolved({ plugins });
  const id = `${import.meta.filename}?astro&type=script`;
  expect(plugins[0].load.handler(id)).toBe(`/@fs${id}`);
  expect(plugins[1].transform.handler('', id)).toBe(`/@fs${id}`);
  expect(plugins[0].load.handler('/src/pages/a.astro')).toBe('/src/pages/a.astro');
});

test.each([
  [[astroPlugins()[0]], 'no transform hook in astro:build:css-hmr'],
  [[{ name: 'astro:build', load() {} }, astroPlugins()[1]], 'no load hook in astro:build'],
])('a hook that has gone or changed is named (%#)', (plugins, message) => {
  expect(() => outsideRoot().configResolved({ plugins })).toThrow(message);
});

test('a component is given other props, if it is one that Rollfold knows', () => {
  const component = Object.assign((_, props) => props, { isAstroComponentFactory: true });
  const changed = withProps(component, (given) => ({ given }));
  expect(changed(null, { a: 1 })).toEqual({ given: { a: 1 } });
  expect(changed.isAstroComponentFactory).toBe(true);
  expect(() => withProps(() => {}, String)).toThrow('This version of Astro has no component');
});
