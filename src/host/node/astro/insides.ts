/**
 * The one place that leans on Astro's insides, and the reason that its version is pinned. Each part
 * checks for what it needs, so that another version fails here and says so.
 */
import { existsSync } from 'node:fs';
import type { Plugin } from 'vite';

function expectInside<Part>(part: Part | false | undefined, name: string): Part {
  if (part) return part;
  throw new Error(
    `This version of Astro has no ${name}. Install the version that Rollfold's package.json names.`,
  );
}

type Props = Record<string, unknown>;
type Factory = ((result: unknown, props: Props, slots: unknown) => unknown) & {
  isAstroComponentFactory?: boolean;
};

/**
 * A component that is `component` with other props. MDX wants a component for each name, and Astro
 * has no public way to make one from another that leaves its slots unrendered until they are used.
 */
export function withProps(component: unknown, change: (given: Props) => Props): Factory {
  const factory = component as Factory;
  expectInside(factory.isAstroComponentFactory, 'component factories');
  const changed: Factory = (result, props, slots) => factory(result, change(props), slots);
  return Object.assign(changed, factory);
}

/**
 * Lets `.astro` files anywhere on the disk have scripts and styles. `normalizeFilename`, in
 * `@astrojs/vite-plugin-astro`, takes a path outside the project to be relative to it, unless the path
 * carries Vite's `/@fs` prefix. So the two hooks that call it are given the prefix.
 */
export function outsideRoot(): Plugin {
  const explicit = (id: string) =>
    id.startsWith('/') && existsSync(id.replace(/\?.*/, '')) ? `/@fs${id}` : id;
  return {
    name: 'rollfold:outside-root',
    configResolved({ plugins }) {
      function hookOf<Name extends 'load' | 'transform'>(plugin: string, name: Name) {
        const hook = plugins.find((each) => each.name === plugin)?.[name];
        const found = expectInside(typeof hook === 'object' && hook, `${name} hook in ${plugin}`);
        return found as Extract<Plugin[Name], { handler: unknown }>;
      }
      const load = hookOf('astro:build', 'load');
      const transform = hookOf('astro:build:css-hmr', 'transform');
      const [loadFile, transformFile] = [load.handler, transform.handler];
      load.handler = function (id, options) {
        return loadFile.call(this, explicit(id), options);
      };
      transform.handler = function (code, id, options) {
        return transformFile.call(this, code, explicit(id), options);
      };
    },
  };
}
