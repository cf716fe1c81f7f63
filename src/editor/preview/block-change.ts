/** `count` of a chapter's blocks, from the one `at`, give way to `html`. */
export interface BlockChange {
  at: number;
  count: number;
  html: string;
}

/** These need the page's own tables and scripts, or would blink. */
const NEEDS_PAGE = /<(img|rollfold-(?!dice))/;

/** The frame shifts the lines of the blocks that stay. */
const withoutLines = (html: string) => html.replace(/ data-line="\d+"/g, '');

/** What makes one list of blocks into another. Nothing, if only a new page can show that. */
export function blockChange(before: string[], now: string[]): BlockChange | undefined {
  const [old, fresh] = [before.map(withoutLines), now.map(withoutLines)];
  const most = Math.min(old.length, fresh.length);
  let [at, after] = [0, 0];
  while (at < most && old[at] === fresh[at]) at++;
  while (at + after < most && old.at(-1 - after) === fresh.at(-1 - after)) after++;
  const html = now.slice(at, now.length - after).join('');
  return NEEDS_PAGE.test(html) ? undefined : { at, count: old.length - after - at, html };
}
