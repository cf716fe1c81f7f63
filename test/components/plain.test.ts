import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fromHtml } from 'hast-util-from-html';
import { select } from 'hast-util-select';
import { toString } from 'hast-util-to-string';
import { beforeAll, expect, test } from 'vitest';
import { build } from '../support/book.ts';

const chapters = {
  'directives.md': `
:::columns{count=3}
:::aside[Ropes & 1 < 2]{kind=tip}
Tie it.
:::
:::stat-block[Rat]
Bites.
:::
:::

::page-break{to=left}

Do :web-only[click]:print-only[roll] :edition[here]{id=default}:edition[there]{id=gold}.
`,
  'tags.mdx': `
<Columns count={3}>
  <Aside title="Ropes & 1 < 2" kind="tip">Tie it.</Aside>
  <StatBlock name="Rat">Bites.</StatBlock>
</Columns>

<PageBreak to="left" />

Do <WebOnly>click</WebOnly><PrintOnly>roll</PrintOnly> <Edition id="default">here</Edition><Edition id="gold">there</Edition>.
`,
};

let out;
beforeAll(async () => {
  out = await build(chapters, '--only', 'site');
}, 180_000);

test.each(['directives', 'tags'])('%s give the plain components', (slug) => {
  const page = fromHtml(readFileSync(path.join(out, `${slug}.html`), 'utf8'));
  const text = (selector) => toString(select(selector, page)).trim();
  expect(select('.columns', page).properties.style).toBe('--columns:3');
  expect(text('.columns > .aside[data-kind=tip] > .aside-title')).toBe('Ropes & 1 < 2');
  expect(text('.columns > .stat-block > .stat-block-name')).toBe('Rat');
  expect(text('.page-break[data-to=left] ~ p')).toBe('Do click here.');
});
