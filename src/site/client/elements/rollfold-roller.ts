import { DiceError } from '../../../engine/error.ts';
import { freshSeed } from '../../../engine/random.ts';
import { type Cast, resolve, rowsTaken } from '../../../engine/cast.ts';
import { all, element, one } from '../../../browser/dom.ts';
import { drawnRows, setDrawnRows } from '../draws.ts';
import { tumble } from '../faces.ts';
import { writeLink } from '../link.ts';
import { record } from '../../../browser/log.ts';
import { announce } from '../../../browser/notice.ts';
import { plainResult, showResult } from '../result.ts';
import { cellsTaken, dieHeaders, mark } from '../rows.ts';
import { say } from '../../../browser/say.ts';
import { find } from '../tables.ts';

/** Characters past which a result won't fit a phone's bar. */
const LONG_RESULT = 70;

/** What a roller is showing. */
export interface Shown {
  cast: Cast;
  title: string;
  text: string;
  /** The page and fragment that replay it. */
  link: string;
  /** True where it came from a link, and so is neither logged nor drawn. */
  replayed: boolean;
}

/** A table with a bar above it. Results lie on a slip over the table, so the page never moves. */
export class Roller extends HTMLElement {
  readonly tables = (this.dataset.tables ?? '').split(' ');
  /** The table that the options apply to: the one last rolled. */
  active = this.tables[0] ?? '';
  /** What the reader chose in the options, by table. */
  readonly choices = new Map<string, Pick<Cast, 'take' | 'times'>>();
  shown?: Shown;
  readonly #bar = one('.roller-bar', this);
  readonly #result = one('.roller-result', this);
  readonly #more = one('.roller-more', this);

  constructor() {
    super();
    for (const id of this.tables) {
      for (const header of dieHeaders(id, this)) {
        const title = say('rollDice', { dice: find(id)?.dice ?? '' });
        const properties = { type: 'button', className: 'die-head', value: id, title } as const;
        header.append(element('button', properties, ...header.childNodes));
      }
    }
    this.addEventListener('click', ({ target }) => this.#click(target as Element));
    this.#result.addEventListener('focusin', () => this.open());
    this.addEventListener('keydown', ({ key, target }) => {
      if (key === 'Enter' && target === this.#modifier) this.roll();
      if (key !== 'Escape' || this !== opened) return;
      if (this.#bar.contains(target as Node)) this.#more.focus();
      this.close();
    });
  }

  get #modifier() {
    return this.#bar.querySelector<HTMLInputElement>('[name=modifier]');
  }

  get modifier(): number | undefined {
    return Number(this.#modifier?.value) || undefined;
  }

  #click(target: Element) {
    const pressed = target.closest('button');
    if (pressed?.matches('.die, .die-head')) {
      for (const id of this.tables) mark('lit', id, []);
      this.roll(pressed.value);
    } else if (pressed?.matches('.chip')) {
      this.reroll(pressed.value);
      const again = `[value="${pressed.value}"]`;
      this.#result.querySelector<HTMLElement>(again)?.focus({ preventScroll: true });
    } else if (pressed === this.#more) {
      if (this.#more.ariaExpanded === 'true') return this.close();
      void import('../options.ts').then(({ openOptions }) => openOptions(this));
    } else if (target.matches('.roller-hint')) {
      this.roll();
    } else if (this.#result.contains(target)) {
      this.open();
    }
  }

  /** Rolls as the options stand or, given a `value`, looks that up. Gives the result as text. */
  roll(table = this.active, value?: number): string {
    if (this.#modifier?.reportValidity() === false) return '';
    const { take, times } = this.choices.get(table) ?? {};
    const die = all<HTMLButtonElement>('.die', this.#bar).find((one) => one.value === table);
    if (die && value === undefined) tumble(die);
    // The address should not go on naming a roll that is no longer shown.
    if (location.hash.startsWith('#roll='))
      history.replaceState(null, '', location.href.split('#')[0]);
    return this.show({
      table,
      seed: freshSeed(),
      value,
      modifier: find(table)?.modifier ? this.modifier : undefined,
      take,
      times: value === undefined ? times : undefined,
      drawn: drawnRows(table),
    });
  }

  /** Rolls one part of the result afresh. Gives the whole as text. */
  reroll(path: string): string {
    if (!this.shown) return '';
    const { cast, replayed } = this.shown;
    return this.show(
      { ...cast, rerolls: [...(cast.rerolls ?? []), path] },
      replayed ? '' : undefined,
    );
  }

  /** Shows a cast's result. Only a replayed one has a `note`. */
  show(cast: Cast, note?: string): string {
    const table = find(cast.table);
    if (!table) return '';
    let turns: ReturnType<typeof resolve> = [];
    let fault = say('allDrawn');
    try {
      turns = resolve(cast, find);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      fault = error.message;
    }
    const results = turns.flat();
    const replayed = note !== undefined;
    const text = results.map(plainResult).join('\n') || fault;
    const title = `${table.title} (${table.dice})`;
    const link = `${document.documentElement.dataset.page}.html${writeLink(cast, table.stamp)}`;
    const fixed = results.length === 1 || cast.drawn !== undefined;
    const remarks = [turns.length < (cast.times ?? 1) && fault, note].filter(Boolean) as string[];

    this.#result.replaceChildren(
      ...turns.flatMap((turn, index) => turn.map((result) => showResult(result, index, fixed))),
      ...remarks.map((remark) => element('p', { className: 'remark' }, remark)),
    );
    this.#result.classList.toggle('long', text.length > LONG_RESULT);
    mark('lit', table.id, cellsTaken(results, table.id));
    this.active = table.id;
    this.shown = results.length > 0 ? { cast, title, text, link, replayed } : undefined;
    announce(`${table.title}: ${text} ${note ?? ''}`);
    if (this.shown && !replayed) {
      record({ title, text, link });
      if (cast.drawn && drawnRows(table.id)) {
        setDrawnRows(table.id, [...cast.drawn, ...rowsTaken(results, table.id)]);
      }
    }
    this.open();
    this.dispatchEvent(new Event('rolled'));
    return text;
  }

  /** Unfolds the slip to its full length. One is open at a time. */
  open(): void {
    if (opened !== this) opened?.close();
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    opened = this;
    this.classList.add('open');
    const slip = one('.slip', this);
    // A slip that scrolls must be within the keyboard's reach.
    if (slip.scrollHeight > slip.clientHeight) slip.tabIndex = 0;
    else slip.removeAttribute('tabindex');
  }

  close(): void {
    if (opened === this) opened = undefined;
    this.classList.remove('open');
    this.#more.ariaExpanded = 'false';
    one('.slip', this).scrollTop = 0;
  }
}

let opened: Roller | undefined;

export const rollerFor = (table: string, within?: ParentNode): Roller | undefined =>
  all<Roller>('rollfold-roller', within).find((roller) => roller.tables.includes(table));

customElements.define('rollfold-roller', Roller);

// A finger that scrolls never comes up, so a long result stays open to be read.
for (const type of ['pointerup', 'focusin']) {
  document.addEventListener(type, ({ target }) => {
    const within = (target as Element).closest('.roller-bar, .die-head, .notice');
    if (!within || !(opened?.contains(within) || within.matches('.notice'))) opened?.close();
  });
}

document.addEventListener('click', ({ target }) => {
  const button = (target as Element).closest<HTMLButtonElement>('.roll-all');
  if (button) void import('../roll-all.ts').then(({ rollAll }) => rollAll(button));
});
