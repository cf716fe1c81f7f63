import { resultCount } from '../../../engine/rows.ts';
import { DiceError } from '../../../engine/error.ts';
import { freshSeed } from '../../../engine/random.ts';
import { type Cast, MOST_DRAWS, resolve, rowsTaken } from '../../../engine/cast.ts';
import { all, element, one } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { replaceFragment } from '../arrive.ts';
import { drawnRows, exchangeRows, watchDraws } from '../draws.ts';
import { tumble } from '../faces.ts';
import { writeLink } from '../link.ts';
import { record } from '../../../browser/log.ts';
import { announce } from '../../../browser/notice.ts';
import { plainResult, showResult, titleOf, tracedResult } from '../result.ts';
import { cellsTaken, dieHeaders, light } from '../rows.ts';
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
  /** The rows that it took from the table, the one rolled before those it led to. */
  rows: number[];
  /** Where it came from, if from a link: it is then neither logged nor drawn. */
  note?: string;
}

const isCount = (times: number) => Number.isInteger(times) && times >= 1 && times <= MOST_DRAWS;

const remark = (text: string) => element('p', { className: 'remark' }, text);

/** A table with a bar above it. Results lie on a slip over the table, so the page never moves. */
export class Roller extends HTMLElement {
  readonly tables = (this.dataset.tables ?? '').split(' ');
  /** The table that the options apply to: the one last rolled. */
  active = this.tables[0] ?? '';
  /** What the reader chose in the options, by table. */
  readonly choices = new Map<string, Pick<Cast, 'take' | 'times'>>();
  shown?: Shown;
  /** The die last pressed, by table. */
  readonly #pressed = new Map<string, string>();
  readonly #bar = one('.roller-bar', this);
  readonly #slip = one('.slip', this);
  readonly #result = one('.roller-result', this);
  readonly #more = one('.roller-more', this);

  constructor() {
    super();
    for (const id of this.tables) {
      for (const header of dieHeaders(id, this)) {
        const title = say('rollDice', { dice: find(id)?.diceLabel ?? find(id)?.dice ?? '' });
        const properties = { type: 'button', className: 'die-head', value: id, title } as const;
        header.append(element('button', properties, ...header.childNodes));
      }
    }
    this.addEventListener('click', (event) => this.#click(event));
    // Word that the rows have run out holds only until the draws next change.
    watchDraws(() => {
      const spent = this.#result.querySelector<HTMLElement>('.spent');
      if (spent?.dataset.drawn !== String(drawnRows(this.active)?.length)) spent?.remove();
    });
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

  /** The dice that the reader chose for a table, where it offers a choice. */
  diceFor(table: string): string | undefined {
    const sizes = all<HTMLSelectElement>('[name=dice]', this.#bar);
    return sizes.find(({ dataset }) => dataset.table === table)?.value ?? this.#pressed.get(table);
  }

  #click(event: MouseEvent) {
    const target = event.target as Element;
    const pressed = target.closest('button');
    // The slip changes its length and its arrows, so a second tap may only repeat the first.
    if (pressed?.form || (!this.matches('.open') && this.#result.contains(target))) {
      guardAfter(event, pressed ?? undefined);
    }
    if (pressed?.matches('.die, .die-head')) {
      for (const id of this.tables) light(id, []);
      if (pressed.dataset.dice) this.#pressed.set(pressed.value, pressed.dataset.dice);
      this.roll(pressed.value);
    } else if (pressed?.matches('.chip')) {
      this.reroll(pressed.value);
      const again = this.#result.querySelector<HTMLElement>(`[value="${pressed.value}"]`);
      again?.focus({ preventScroll: true });
      guardAfter(event, again ?? undefined);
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
    if (value === undefined && !isCount(times ?? 1)) {
      return this.#refuse(table, say('countRange', { most: MOST_DRAWS }));
    }
    const dice = this.diceFor(table);
    const die = all<HTMLButtonElement>('.die', this.#bar).find(
      ({ value, dataset }) => value === table && (!dice || (dataset.dice ?? dice) === dice),
    );
    if (die && value === undefined) tumble(die);
    // The address should not go on naming a roll that is no longer shown.
    if (location.hash.startsWith('#roll=')) replaceFragment();
    return this.show({
      table,
      seed: freshSeed(),
      dice,
      value,
      modifier: find(table)?.modifier ? this.modifier : undefined,
      take,
      times: value === undefined ? times : undefined,
      drawn: drawnRows(table),
    });
  }

  /** Rolls one part of a result afresh. Gives the whole as text. */
  reroll(path: string, shown = this.shown): string {
    if (!shown) return '';
    const { cast, note } = shown;
    const rerolls = [...(cast.rerolls ?? []), path];
    return this.show({ ...cast, rerolls }, note === undefined ? note : '', shown);
  }

  /** Shows a cast's result. Only a replayed one has a `note`, and only a reroll `replaces` another. */
  show(cast: Cast, note?: string, replaces?: Shown): string {
    const table = find(cast.table);
    if (!table) return '';
    let turns: ReturnType<typeof resolve> = [];
    try {
      turns = resolve(cast, find);
    } catch (error) {
      if (!(error instanceof DiceError)) throw error;
      // Where rows are drawn, what is left may be too little to finish a roll.
      if (!cast.drawn?.length) return this.#refuse(table.id, error.message);
    }
    const results = turns.flat();
    const rows = rowsTaken(results, table.id);
    const drawn = new Set([...(cast.drawn ?? []), ...rows]).size;
    const spent = say(drawn < resultCount(table) ? 'noneInReach' : 'allDrawn');
    const text = results.map(plainResult).join('\n') || spent;
    const title = titleOf(table, cast.dice);
    const link = `${document.documentElement.dataset.page}.html${writeLink(cast, table.stamp)}`;
    const fixed = results.length === 1 || cast.drawn !== undefined;

    const content = turns.flatMap((turn, at) => turn.map((led) => showResult(led, at, fixed)));
    if (turns.length < (cast.times ?? 1)) {
      const word = element('p', { className: 'remark spent' }, spent);
      word.dataset.drawn = `${drawn}`;
      content.push(word);
    }
    if (note) content.push(remark(note));
    light(table.id, cellsTaken(results, table.id));
    this.shown = results.length > 0 ? { cast, title, text, link, rows, note } : undefined;
    this.#present(table.id, content, text, !replaces);
    announce(`${table.title}: ${text} ${note ?? ''}`);
    if (this.shown && note === undefined) {
      record({ title, text: results.map(tracedResult).join('\n'), link });
      const fresh = (taken: number[] = []) => taken.filter((row) => !cast.drawn?.includes(row));
      if (cast.drawn) exchangeRows(table.id, fresh(replaces?.rows), fresh(rows));
    }
    return text;
  }

  /** Says why there is no result. */
  #refuse(table: string, reason: string): string {
    light(table, []);
    this.shown = undefined;
    this.#present(table, [remark(reason)], reason, true);
    announce(reason);
    return reason;
  }

  #present(table: string, content: HTMLElement[], text: string, fromTop: boolean) {
    this.active = table;
    this.#result.replaceChildren(...content);
    this.#result.classList.toggle('long', text.length > LONG_RESULT);
    this.dispatchEvent(new Event('rolled', { bubbles: true }));
    this.open();
    if (fromTop) this.#slip.scrollTop = 0;
  }

  /** Unfolds the slip to its full length. One is open at a time. */
  open(): void {
    if (opened !== this) opened?.close();
    // eslint-disable-next-line @typescript-eslint/no-this-alias
    opened = this;
    this.classList.add('open');
    // A slip that scrolls must be within the keyboard's reach.
    if (this.#slip.scrollHeight > this.#slip.clientHeight) this.#slip.tabIndex = 0;
    else this.#slip.removeAttribute('tabindex');
  }

  close(): void {
    if (opened === this) opened = undefined;
    this.classList.remove('open');
    this.#more.ariaExpanded = 'false';
    this.#slip.scrollTop = 0;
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
