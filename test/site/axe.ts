import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const source = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');

/** The rules whose outcome depends on light or dark. */
export const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** What axe-core finds wrong with the page, or the part `within`. The rest are axe's own options. */
export async function violations(page, { within = 'html', ...options } = {}) {
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(source);
  // Only an experimental rule reads the style sheets, which axe would otherwise parse each time.
  const settings = { resultTypes: ['violations'], preload: { assets: ['media'] }, ...options };
  const found = await page.evaluate(
    async (asked) => (await window.axe.run(...asked)).violations,
    [within, settings],
  );
  const name = page.url().split('/').pop();
  return found.flatMap(({ id, nodes }) =>
    nodes.map(({ html }) => `${name} ${id}: ${html.slice(0, 200)}`),
  );
}
