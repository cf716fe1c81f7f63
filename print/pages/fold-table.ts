import { copyOf, markRepeated, originOf, shellOf } from './origins.ts';

/** Fewer rows than this to a part are not worth a repeated header. */
export const FEWEST_ROWS = 3;

/** Sets a long, narrow table as several side by side. */
export function foldTable(table: HTMLTableElement, parts: number): void {
  const folded = document.createElement('div');
  folded.className = 'folded';
  const spanning = table.classList.contains('spanning');
  folded.classList.toggle('spanning', spanning);
  folded.style.setProperty('--parts', String(parts));
  if (table.id) folded.id = table.id;
  if (table.caption) {
    const title = document.createElement('p');
    for (const { name, value } of table.caption.attributes) title.setAttribute(name, value);
    title.classList.add('table-title');
    title.classList.toggle('spanning', spanning);
    title.append(...table.caption.childNodes);
    table.deleteCaption();
    table.before(title);
  }
  table.replaceWith(folded);
  deal(folded, table, rowsOf(table), false);
}

/**
 * Where a folded table meets the foot of a page, deals its rows again, so that they read in order
 * on each page. `cut` is the first row that doesn't fit. Returns what opens the next page.
 */
export function refoldTable(rendered: HTMLElement, cut: HTMLTableRowElement | null): HTMLElement {
  const source = originOf(rendered);
  const model = source.querySelector('table');
  const depth = cut?.parentElement?.matches('tbody') ? cut.sectionRowIndex : 0;
  if (!model || depth < FEWEST_ROWS) return rendered;

  const rows = [...source.querySelectorAll('table')].flatMap(rowsOf);
  const parts = partsOf(source);
  const kept = Math.min(depth * parts, rows.length - 2 * parts);
  const rest = shellOf(source);
  deal(rest, model, rows.slice(kept), true);
  deal(source, model, rows.slice(0, kept), false);
  source.after(rest);
  const next = copyOf(rest);
  rendered.replaceWith(copyOf(source), next);
  return next;
}

const partsOf = (folded: HTMLElement) => Number(folded.style.getPropertyValue('--parts'));

const rowsOf = (table: HTMLTableElement) => [...table.tBodies].flatMap((body) => [...body.rows]);

function deal(folded: HTMLElement, model: HTMLTableElement, rows: Element[], resumed: boolean) {
  const depth = Math.ceil(rows.length / partsOf(folded));
  const tables = [];
  for (let first = 0; first < rows.length; first += depth) {
    const table = shellOf(model);
    for (const part of model.children) {
      const copy = table.appendChild(part.cloneNode(!part.matches('tbody')) as HTMLElement);
      if (copy.matches('thead') && (resumed || first > 0)) markRepeated(copy);
    }
    table.tBodies[0]?.append(...rows.slice(first, first + depth));
    tables.push(table);
  }
  folded.replaceChildren(...tables);
}
