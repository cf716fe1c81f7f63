import { columnsAt, selfOrWithin, variantOf } from '../flow.ts';
import { has, marksOf } from '../marks.ts';
import { copyOf, markRepeated, originOf, shellOf } from '../origins.ts';

/** Fewer rows than this to a part are not worth a repeated header. */
export const FEWEST_ROWS = 3;

/** Sets a long, narrow table as several side by side. Returns what stands in its place. */
export function foldTable(table: HTMLTableElement, parts: number): HTMLElement {
  const folded = document.createElement('div');
  folded.className = 'folded';
  folded.style.setProperty('--parts', String(parts));
  const set = table.parentElement?.matches('.chapter') ? tableSet(table) : table;
  if (table.id) folded.id = table.id;
  if (table.caption) {
    const title = document.createElement('p');
    for (const { name, value } of table.caption.attributes) title.setAttribute(name, value);
    title.classList.add('table-title');
    title.append(...table.caption.childNodes);
    table.deleteCaption();
    table.before(title);
  }
  table.replaceWith(folded);
  table.classList.remove('narrow');
  delete marksOf(table).partsWidths;
  deal(folded, table, rowsOf(table), false);
  return set === table ? folded : set;
}

/** Wraps a table that is a block of its chapter, so that it stays one block in whatever parts. */
function tableSet(table: HTMLElement): HTMLElement {
  const set = document.createElement('div');
  set.classList.add('table-set');
  set.classList.toggle('spanning', table.matches('.spanning'));
  table.classList.remove('spanning');
  for (const { name, value } of [...table.attributes]) {
    if (!name.startsWith('data-') || name === 'data-parts-widths') continue;
    set.setAttribute(name, value);
    if (name !== 'data-line') table.removeAttribute(name);
  }
  table.replaceWith(set);
  set.append(table);
  return set;
}

/**
 * The same blocks, of which the last is a table, in a shallower form: across both columns where they
 * were in one, and folded if the galley found that it could be. Nothing if there is no such form.
 */
export function refitted(blocks: HTMLElement[]): HTMLElement[] | undefined {
  const last = blocks.at(-1);
  if (!last?.matches('.roller, table, .table-set') || has(last, 'resumed')) return undefined;
  const spans = last.matches('.columns > :not(.spanning)');
  if (columnsAt(last) > 2) return undefined;
  if (!spans && selfOrWithin(last, '[data-parts-widths]').length === 0) return undefined;

  const leads = blocks.slice(0, -1).map(variantOf);
  let block = variantOf(last);
  if (spans) for (const each of [...leads, block]) each.classList.add('spanning');
  const folded = block.querySelector<HTMLElement>('.folded');
  const [table] = selfOrWithin(block, '[data-parts-widths]');
  const list = block.querySelector<HTMLElement>('.roller > ol');
  if (table instanceof HTMLTableElement) {
    fixColumns(table, [...(marksOf(table).partsWidths ?? '').split(' ').map(Number), undefined]);
    const set = foldTable(table, 2);
    if (table === block) block = set;
  } else if (folded) {
    const tables = [...folded.querySelectorAll('table')];
    folded.style.setProperty('--parts', String(tables.length * 2));
    if (tables[0]) deal(folded, tables[0], tables.flatMap(rowsOf), false);
  } else if (list) foldList(list);
  else block.querySelectorAll('colgroup').forEach((group) => group.remove());
  return [...leads, block];
}

/** Gives a list that now spans two columns twice as many of its own. */
export function foldList(list: HTMLElement): void {
  list.style.columnCount = String(2 * (Number(list.style.columnCount) || 1));
  marksOf(list).folded = '';
}

/** Otherwise each page, and each part, would size the columns afresh by the rows that it holds. */
export function fixColumns(table: HTMLTableElement, widths: (number | undefined)[]): void {
  const group = document.createElement('colgroup');
  for (const width of widths) {
    group.appendChild(document.createElement('col')).style.width = width ? `${width}px` : '';
  }
  table.querySelectorAll(':scope > colgroup').forEach((old) => old.remove());
  table.insertBefore(group, table.caption?.nextSibling ?? table.firstChild);
  table.style.tableLayout = 'fixed';
}

const rests = new WeakMap<HTMLElement, HTMLElement>();

/**
 * Where a folded table meets the foot of a page, deals its rows again, so that they read in order
 * on each page. `cut` is the first row that doesn't fit. Returns what opens the next page.
 */
export function refoldTable(rendered: HTMLElement, cut: HTMLTableRowElement | null): HTMLElement {
  const source = originOf(rendered);
  const model = source.querySelector('table');
  const depth = cut?.parentElement?.matches('tbody') ? cut.sectionRowIndex : 0;
  if (!model) return rendered;
  const own = rowsIn(source);
  // A page may be cut back more than once, and what goes over must still be one table.
  const earlier = rests.get(source);
  const rows = [...own, ...(earlier ? rowsIn(earlier) : [])];
  earlier?.remove();
  if (depth < FEWEST_ROWS) {
    deal(source, model, rows, false);
    return rendered;
  }

  const parts = partsOf(source);
  const kept = Math.min(depth * parts, own.length - 2 * parts);
  const rest = shellOf(source);
  deal(rest, model, rows.slice(kept), true);
  deal(source, model, rows.slice(0, kept), false);
  source.after(rest);
  rests.set(source, rest);
  const [placed, next] = [copyOf(source), copyOf(rest)];
  // It keeps the spacing of its page.
  placed.style.cssText = rendered.style.cssText;
  for (const table of placed.querySelectorAll('table'))
    table.style.cssText = rendered.querySelector('table')?.style.cssText ?? '';
  rendered.replaceWith(placed, next);
  return next;
}

const partsOf = (folded: HTMLElement) => Number(folded.style.getPropertyValue('--parts'));

const rowsOf = (table: HTMLTableElement) => [...table.tBodies].flatMap((body) => [...body.rows]);

const rowsIn = (folded: HTMLElement) => [...folded.querySelectorAll('table')].flatMap(rowsOf);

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
