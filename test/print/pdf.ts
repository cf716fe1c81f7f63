import { readFileSync } from 'node:fs';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';
import { marksIn } from './manuscripts.ts';

/** What a reader's program finds in a PDF. Pages count from 1; `y` is in points from the top. */
export async function readPdf(file, margin = MARGIN) {
  const bytes = typeof file === 'string' ? readFileSync(file) : file;
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: 0 });
  const pdf = await task.promise;
  const pageOf = async (name) => {
    const [ref] = typeof name === 'string' ? await pdf.getDestination(name) : name;
    return (await pdf.getPageIndex(ref)) + 1;
  };
  const bookmarks = (items) =>
    Promise.all(
      items.map(async ({ title, dest, items: within }) => [
        title,
        await pageOf(dest),
        ...(await bookmarks(within)),
      ]),
    );
  const roles = (node) => [node?.role ?? [], ...(node?.children ?? []).map(roles)].flat();

  const pages = [];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const [left, foot, right, top] = page.view;
    const { items } = await page.getTextContent();
    const runs = items
      .filter(({ str }) => str.trim())
      .map(({ str, width, height, transform: [, , , , x, y] }) => {
        return { text: str, x: x - left, y: top - y, width, size: height };
      });
    const height = top - foot;
    const within = (from, to) => runs.filter(({ y }) => y > from && y <= to);
    const body = within(margin, height - margin);
    const lines = [...Map.groupBy(body, ({ y }) => Math.round(y))].sort(([a], [b]) => a - b);
    const annotations = (await page.getAnnotations()).filter(({ subtype }) => subtype === 'Link');
    pages.push({
      number,
      width: right - left,
      height,
      runs: body,
      text: say(body),
      lines: lines.map(([, line]) => say(line.sort((a, b) => a.x - b.x))),
      head: say(within(0, margin)),
      folio: say(within(height - margin, height)),
      marks: marksIn(body.map(({ text }) => text).join('')),
      links: await Promise.all(annotations.map(({ url, dest }) => url ?? pageOf(dest))),
      roles: roles(await page.getStructTree()),
    });
  }
  const { info } = await pdf.getMetadata();
  const outline = await bookmarks((await pdf.getOutline()) ?? []);
  await task.destroy();
  return {
    pages,
    info,
    outline,
    pageWith: (words) => pages.find(({ number, text }) => number > 2 && text.includes(words)),
  };
}

/** In points: running heads and folios stand within it, at the default margins of the small trims. */
const MARGIN = 52;

/** The marks of a manuscript that a PDF lacks, or has more than once. */
export function compareMarks(manuscript, pages) {
  const counts = Map.groupBy(
    pages.flatMap(({ marks }) => marks),
    (mark) => mark,
  );
  const marks = marksIn(manuscript);
  return {
    lost: marks.filter((mark) => !counts.has(mark)),
    repeated: marks.filter((mark) => counts.get(mark)?.length > 1),
  };
}

/** Runs of text as words: with a space wherever one doesn't start where the last ended. */
function say(runs) {
  const abuts = (a, b) => Math.abs(a.x + a.width - b.x) < 1 && Math.abs(a.y - b.y) < 1;
  return runs
    .map((run, index) => (index > 0 && !abuts(runs[index - 1], run) ? ' ' : '') + run.text)
    .join('')
    .replace(/\s+/g, ' ');
}
