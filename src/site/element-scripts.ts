import { readdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { installPath } from '../install.ts';

/** `NAME.ts` in here is the script of the element `<NAME>`. */
const ELEMENTS = installPath('src/site/client/elements');

/**
 * Writes a component that, given a page's `html`, links the script of each element in it. Astro
 * bundles only the scripts that a component spells out, so this one is made from the folder.
 */
export function writeElementScripts(folder: URL): string {
  const lines = readdirSync(ELEMENTS)
    .filter((name) => name.endsWith('.ts'))
    .map((name) => {
      const tag = `/\\x3c${path.basename(name, '.ts')}[\\s>]/`;
      const script = JSON.stringify(path.join(ELEMENTS, name));
      return `{${tag}.test(Astro.props.html) && <script>import ${script};</script>}`;
    });
  const file = fileURLToPath(new URL('Elements.astro', folder));
  writeFileSync(file, lines.join('\n'));
  return file;
}
