import { selectAll } from 'hast-util-select';
import { expect, test } from 'vitest';
import { edit, useEditor } from '../support/editor.ts';
import { load } from '../support/manuscript.ts';
import { rendered } from '../support/rendered.ts';

const open = useEditor();
const DRAWN = ':is(.dungeon, .graph, .illustration) path';

const chapter = (row, place) =>
  `# A\n\n::art{icon=heron}\n\n:::dungeon{style=cave}\n\`\`\`\n...\n${row}\n\`\`\`\n:::\n\n:::point-map\n| From | To |\n|-|-|\n| :icon[windmill] Mill | Sea |\n| Sea | ${place} |\n\n:::\n`;

test('a tab draws maps and icons just as Node does, and again after an edit', async () => {
  const page = await open({ 'a.md': '# A' });
  await page.getByRole('radio', { name: 'Site', exact: true }).check();
  const paths = page.frameLocator('.preview-stage iframe.shown >> nth=-1').locator(DRAWN);
  const shown = () =>
    paths.evaluateAll((all) => all.map((path) => path.getAttribute('d'))).catch(() => []);
  for (const text of [chapter('.~.', 'Quay'), chapter('.o..>', 'The far quay')]) {
    await edit(page, { 'a.md': text });
    const wanted = selectAll(DRAWN, rendered(await load({ 'a.md': text }))).map(
      ({ properties }) => properties.d,
    );
    expect(wanted.length).toBeGreaterThan(20);
    await expect.poll(shown, { timeout: 60_000 }).toEqual(wanted);
  }
});
