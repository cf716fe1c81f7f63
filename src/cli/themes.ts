import { listThemes } from '../book/themes.ts';
import { nodeHost } from '../host/node/index.ts';
import { print, printJson, tell } from './report.ts';

export default function themes({ json }: { json?: boolean }): void {
  const all = listThemes(nodeHost);
  if (json) return printJson(all);
  const width = Math.max(...all.map(({ id }) => id.length));
  print(all.map(({ id, description }) => `${id.padEnd(width)}  ${description}`));
  tell('\nChoose one with `theme: NAME` in book.yaml, or try each on your book in `rollfold dev`.');
}
