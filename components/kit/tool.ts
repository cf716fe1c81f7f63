import { createRandom } from '../../src/engine/random.ts';
import { rowFor } from '../../src/engine/rows.ts';
import { rollTable } from '../../src/engine/table.ts';
import { all, element, one } from '../../src/browser/dom.ts';
import { onFile } from '../../src/browser/files.ts';
import { record } from '../../src/browser/log.ts';
import { announce } from '../../src/browser/notice.ts';
import { guardAfter } from '../../src/browser/double-tap.ts';
import { type Content, source } from './markup.ts';
import type { Setting, Tool } from './model.ts';
import { patch } from './patch.ts';
import { saved, shelf, watchShelf } from './store.ts';
import { type Control, flag, Mistake, mistakeIn } from './validation.ts';

/** Every tool's redrawing: one tool's action can change what another shows. */
const redraws: (() => void)[] = [];

const quote = (name: string) => `"${CSS.escape(name)}"`;
const spoken = (node: Element) => node.textContent.replace(/\s+/g, ' ').trim();

/** Runs `work`, and gives back the mistake that stopped it, now flagged. */
function mistakeFrom(work: () => void): Mistake | undefined {
  try {
    work();
    return undefined;
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    flag(error.control, error.message);
    error.control.closest('details')?.setAttribute('open', '');
    return error;
  }
}

function start(root: HTMLElement, setUp: (tool: Tool) => void) {
  const { title, tables, words } = JSON.parse(one('.tool-setting', root).textContent) as Setting;
  const random = createRandom();
  const handlers = new Map<string, (key: string) => unknown>();
  const drawings = new Map<HTMLElement, () => Content>();

  const control = (name: string) => one<Control>(`[name=${quote(name)}]`, root);
  const find = (id: string) => tables.find((table) => table.id === id);

  function table(id: string) {
    const found = find(id);
    if (!found) throw new Error(`Expected “${id}” among the tables of <Tool title="${title}">`);
    return found;
  }

  function reject(name: string, message: string): never {
    throw new Mistake(control(name), message);
  }

  function text(name: string) {
    const mistake = mistakeIn(control(name), words);
    return mistake ? reject(name, mistake) : control(name).value.trim();
  }

  function redraw() {
    for (const [result, drawing] of drawings) {
      const mistake = mistakeFrom(() =>
        patch(result, element('template', { innerHTML: source(drawing()) }).content),
      );
      result.toggleAttribute('data-stale', mistake !== undefined);
    }
  }

  function respond(name: string, pressed: boolean) {
    const [, handler = '', key = ''] = /^([^:]*):?(.*)$/s.exec(name) ?? [];
    const focused = document.activeElement;
    const home = focused?.closest<HTMLElement>('.tool-result');
    const before = all('.verdict', root).map(spoken);
    // A tool's own objections may rest on other fields, so they are raised afresh each time.
    for (const flagged of all<Control>('[aria-invalid]', root)) {
      flag(flagged, mistakeIn(flagged, words));
    }
    let line: unknown;
    const mistake = mistakeFrom(() => (line = handlers.get(handler)?.(key)));
    if (mistake && pressed) return mistake.control.focus();
    for (const each of redraws) each();
    if (focused && !focused.isConnected) {
      (root.querySelector<HTMLElement>(`button[data-name=${quote(name)}]`) ?? home)?.focus();
    }
    const news = all('.verdict', root)
      .map(spoken)
      .filter((verdict) => !before.includes(verdict));
    if (typeof line === 'string') record({ title, text: line });
    const speech = news.join(' ') || (typeof line === 'string' ? line : '');
    if (speech) announce(speech);
  }

  root.addEventListener('click', (event) => {
    const button = (event.target as Element).closest<HTMLElement>('button[data-name]');
    const name = button?.dataset.name;
    if (!button || name === undefined) return;
    // A press bears repeating unless it changed what is saved, shifted its list or changed its button.
    const list = `button[data-name^=${quote(`${name.split(':')[0]}:`)}]`;
    const standing = () =>
      `${JSON.stringify(shelf.get())} ${all(list, root).length} ${button.outerHTML}`;
    const before = standing();
    respond(name, true);
    guardAfter(event, standing() === before ? button : undefined);
  });

  root.addEventListener('input', ({ target }) => {
    const changed = target as Control;
    if (!changed.closest('.field')) return;
    flag(changed, mistakeIn(changed, words));
    respond(changed.name, false);
  });

  // As in a form, Enter presses the button that the field belongs with.
  root.addEventListener('keydown', (event) => {
    const { key, target } = event;
    if (key !== 'Enter' || event.isComposing) return;
    if (event.repeat) return event.preventDefault();
    if (!(target instanceof HTMLInputElement) || !target.closest('.field')) return;
    // The button beside an entry of a list is more often its Drop than its Done.
    const wanted = target.name.includes(':') ? 'button.primary' : 'button';
    target.closest('.fields')?.querySelector<HTMLElement>(wanted)?.click();
  });

  root.querySelector('.tool-export')?.addEventListener('click', () => {
    void import('./transfer.ts').then(({ exportShelf }) => exportShelf());
  });

  onFile(root.querySelector('.tool-import input'), async (file) => {
    await (await import('./transfer.ts')).importShelf(file, words);
  });

  setUp({
    random,
    text,
    reject,
    number: (name) => Number(text(name)),
    ticked: (name) => control(name).matches(':checked'),
    choice: (name, choices) =>
      choices.find((choice) => choice === text(name)) ?? reject(name, words.toolRequired),
    fill(values) {
      for (const [name, value] of Object.entries(values)) {
        const filled = control(name);
        Object.assign(filled, typeof value === 'boolean' ? { checked: value } : { value });
        flag(filled);
      }
    },
    on: (name, handler) => void handlers.set(name, handler),
    draw(drawing, result = 'main') {
      drawings.set(one(`.tool-result[data-result=${quote(result)}]`, root), drawing);
    },
    row(id, total) {
      const cells = table(id).rows[rowFor(table(id), total) ?? -1]?.cells ?? [];
      return cells.map((cell) => cell.map((part) => part.text).join(''));
    },
    roll(id) {
      const seed = String(random.die(2 ** 32));
      return rollTable(table(id), { find, seed }).map((result) => result.text);
    },
    saved,
  });
  redraws.push(redraw);
  watchShelf(redraw);
  redraw();
}

/** Brings to life each `<Tool>` of this name on the page. */
export function defineTool(name: string, setUp: (tool: Tool) => void): void {
  for (const root of all(`.tool[data-tool=${quote(name)}]`)) start(root, setUp);
}
