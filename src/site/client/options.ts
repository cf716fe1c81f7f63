import { resultCount } from '../../engine/rows.ts';
import { one } from '../../browser/dom.ts';
import { unfold } from './arrive.ts';
import { drawnRows, setDrawnRows, watchDraws } from './draws.ts';
import { copy } from '../../browser/notice.ts';
import type { Roller } from './elements/rollfold-roller.ts';
import { cellsOf } from './rows.ts';
import { say } from '../../browser/say.ts';
import { find } from './tables.ts';

interface Fields {
  table: HTMLSelectElement;
  value: HTMLInputElement;
  take: HTMLSelectElement;
  times: HTMLInputElement;
  roll: HTMLButtonElement;
  unique: HTMLInputElement;
  left: HTMLOutputElement;
  restore: HTMLButtonElement;
  odds: HTMLInputElement;
  copy: HTMLButtonElement;
  link: HTMLButtonElement;
  row: HTMLButtonElement;
}

/** Opens a roller's rarer controls, beneath its result. */
export function openOptions(roller: Roller): void {
  if (!roller.querySelector('.roller-options')) one('.slip', roller).append(makeForm(roller));
  one('.roller-more', roller).ariaExpanded = 'true';
  roller.open();
  // Below a long result they would be out of sight.
  one('.roller-options', roller).scrollIntoView({ block: 'nearest' });
}

function makeForm(roller: Roller): HTMLFormElement {
  const { content } = one<HTMLTemplateElement>('#rollfold-options');
  const form = document.importNode(one<HTMLFormElement>('form', content), true);
  const fields = form.elements as unknown as Fields;
  const modes = [...fields.take.options];
  for (const { id, title, dice, diceLabel = dice } of roller.tables.flatMap(
    (id) => find(id) ?? [],
  )) {
    fields.table.add(new Option(`${diceLabel}: ${title}`, id));
  }
  fields.table.disabled = roller.tables.length < 2;

  function refresh() {
    const table = find(roller.active);
    if (!table) return;
    const { take = table.mode, times = 1 } = roller.choices.get(table.id) ?? {};
    const drawn = drawnRows(table.id);
    const columns = table.columns.map(
      (name, index) => new Option(name || say('columnNumber', { number: index + 1 }), `${index}`),
    );
    fields.table.value = table.id;
    fields.take.replaceChildren(...modes, ...columns);
    fields.take.value = `${take}`;
    fields.take.disabled = columns.length < 2;
    fields.times.value = `${times}`;
    fields.unique.checked = drawn !== undefined;
    fields.left.value = drawn ? say('rowsLeft', { count: resultCount(table) - drawn.length }) : '';
    fields.restore.hidden = !drawn;
    for (const name of ['copy', 'link', 'row'] as const) fields[name].disabled = !roller.shown;
  }

  function choose() {
    const { value } = fields.take;
    const take = value === 'row' || value === 'columns' ? value : Number(value);
    // The roller refuses a count that it can't roll, and says why.
    const times = Number(fields.times.value || (fields.times.validity.badInput ? 0 : 1));
    roller.choices.set(roller.active, {
      take: take === find(roller.active)?.mode ? undefined : take,
      times: times === 1 ? undefined : times,
    });
  }

  async function showOdds() {
    (await import('./odds.ts')).showOdds(roller, fields.odds.checked);
  }

  form.noValidate = true;
  form.onsubmit = (event) => {
    event.preventDefault();
    if (document.activeElement === fields.times) roller.roll();
    else if (fields.value.reportValidity())
      roller.roll(roller.active, typedTotal(roller, fields.value));
  };
  fields.table.onchange = () => {
    roller.active = fields.table.value;
    refresh();
  };
  fields.take.onchange = fields.times.oninput = choose;
  fields.roll.onclick = () => roller.roll();
  fields.unique.onchange = () =>
    setDrawnRows(
      roller.active,
      fields.unique.checked ? (drawnRows(roller.active) ?? []) : undefined,
    );
  fields.restore.onclick = () => setDrawnRows(roller.active, []);
  fields.odds.onchange = showOdds;
  fields.copy.onclick = () => copy(`${roller.shown?.title}\n${roller.shown?.text}`);
  fields.link.onclick = () => copy(new URL(`./${roller.shown?.link}`, location.href).href);
  fields.row.onclick = () => showRow(roller);
  watchDraws(refresh);
  roller.addEventListener('rolled', refresh);
  // The odds follow the modifier, the size of a pool and the die last pressed.
  for (const type of ['input', 'rolled']) {
    roller.addEventListener(type, () => {
      if (fields.odds.checked) void showOdds();
    });
  }
  refresh();
  return form;
}

/** Goes to the row that was rolled, rather than one that it led to. */
function showRow(roller: Roller) {
  one('.roller-more', roller).focus();
  roller.close();
  const { cast, rows: [row] = [] } = roller.shown ?? {};
  if (!cast || row === undefined) return;
  // A long table may go on in a roller further down.
  const [cell] = [...cellsOf(cast.table, row, roller), ...cellsOf(cast.table, row)];
  if (!cell) return;
  unfold(cell);
  cell.scrollIntoView({ block: 'center' });
}

/** Real dice show their top face as 0 or 00, and books write it so. */
function typedTotal(roller: Roller, input: HTMLInputElement): number {
  const top = /^1?d(10+|%)$/i.exec(find(roller.active)?.dice ?? '')?.[1];
  return input.valueAsNumber === 0 && top ? Number(top) || 100 : input.valueAsNumber;
}
