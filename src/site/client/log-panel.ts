import { DiceError } from '../../engine/error.ts';
import { all, element, one } from '../../browser/dom.ts';
import { saveFile } from '../../browser/files.ts';
import { tumble } from './faces.ts';
import { log, type LogEntry } from '../../browser/log.ts';
import { rollLoose } from './loose-dice.ts';
import { button, notify } from '../../browser/notice.ts';
import { say } from '../../browser/say.ts';

const panel = one('#rollfold-log');
const box = one<HTMLInputElement>('[name=dice]', panel);
const fault = one<HTMLOutputElement>('[name=fault]', panel);
const exportButton = one<HTMLButtonElement>('[name=export]', panel);
const clearButton = one<HTMLButtonElement>('[name=clear]', panel);

const { lang, dataset } = document.documentElement;
const clock = new Intl.DateTimeFormat(lang, { timeStyle: 'short' });
const calendar = new Intl.DateTimeFormat(lang, { dateStyle: 'medium', timeStyle: 'short' });

export function showLog(): void {
  const entries = log.get();
  one('ol', panel).replaceChildren(...entries.map(showEntry).reverse());
  exportButton.disabled = clearButton.disabled = entries.length === 0;
}

function showEntry({ time, title, text, link }: LogEntry): HTMLElement {
  const today = new Date(time).toDateString() === new Date().toDateString();
  const content = [
    element('span', { className: 'log-title' }, title),
    element('time', {}, (today ? clock : calendar).format(time)),
    element('span', { className: 'log-text' }, ...withTotals(text)),
  ];
  // The `./` keeps whatever was stored a path within this site.
  const entry = link
    ? element('a', { href: `./${link}`, onclick: () => panel.hidePopover() }, ...content)
    : element('div', {}, ...content);
  return element('li', {}, entry);
}

/** Sets the number that opens each line as the roller did. */
const withTotals = (text: string) =>
  text
    .split(/^(-?\d+%?)\.?(?= |$)/m)
    .map((piece, index) => (index % 2 ? element('b', { className: 'total' }, piece) : piece));

function roll(dice: string) {
  try {
    rollLoose(dice);
    fault.value = '';
    showLog();
  } catch (error) {
    if (!(error instanceof DiceError)) throw error;
    fault.value = error.message;
  }
}

one('form', panel).onsubmit = (event) => {
  event.preventDefault();
  roll(box.value.trim());
};

for (const die of all<HTMLButtonElement>('.die', panel)) {
  die.onclick = () => {
    tumble(die);
    roll(die.value);
  };
}

exportButton.onclick = () => {
  const text = log
    .get()
    .map(({ time, title, text }) => `${calendar.format(time)} · ${title}\n${text}\n`)
    .join('\n');
  saveFile(`${dataset.book}-rolls.txt`, text, 'text/plain;charset=utf-8');
};

clearButton.onclick = () => {
  const cleared = log.get();
  const undo = () => {
    log.set([...cleared, ...log.get()]);
    showLog();
  };
  notify(say('logCleared'), button(say('undo'), undo));
  log.set([]);
  showLog();
  one('ol', panel).focus();
};

log.watch(showLog);
