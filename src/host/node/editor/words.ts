import { build } from 'rolldown';
import { filesMatching } from '../fingerprint.ts';
import { installPath } from '../install.ts';

/** All of the editor's English, as the JSON that a translator starts from. */
export async function englishWords(): Promise<string> {
  const quoted = (file: string) => JSON.stringify(file);
  const entry = [
    ...filesMatching(installPath('src/editor'), ['**/words.ts']).map((f) => `import ${quoted(f)};`),
    `export { english } from ${quoted(installPath('src/editor/ui/translation.ts'))};`,
  ].join('\n');
  const { output } = await build({
    input: 'entry',
    tsconfig: false,
    write: false,
    plugins: [
      {
        name: 'rollfold:words',
        resolveId: (id) => (id === 'entry' ? id : undefined),
        load: (id) => (id === 'entry' ? entry : undefined),
      },
    ],
  });
  const address = `data:text/javascript,${encodeURIComponent(output[0].code)}`;
  const { english } = (await import(address)) as { english: object };
  return `${JSON.stringify(english, null, 2)}\n`;
}
