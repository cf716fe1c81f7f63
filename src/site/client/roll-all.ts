import { showBubble } from './bubble.ts';
import { element, one } from '../../browser/dom.ts';
import { announce, button, copy } from '../../browser/notice.ts';
import { type Roller, rollerFor } from './elements/rollfold-roller.ts';
import { say } from '../../browser/say.ts';
import { find } from './tables.ts';

/** Rolls each table named in the button's value, and gathers the results beside it. */
export function rollAll(source: HTMLButtonElement): void {
  const lines = source.value.split(' ').flatMap((id) => {
    const roller = rollerFor(id);
    const title = find(id)?.title;
    return roller && title !== undefined ? [gather(roller, id, title)] : [];
  });
  const text = () => lines.map((line) => line.text).join('\n');
  showBubble(
    source,
    element('ul', { className: 'gathered' }, ...lines.map(({ item }) => item)),
    button(say('copy'), () => void copy(text())),
  );
  announce(text());
}

/** One table's line, which mirrors its roller. */
function gather(roller: Roller, id: string, title: string) {
  const result = element('div');
  const label = say('rerollPart', { part: title });
  const again = element('button', { className: 'chip', title: label, ariaLabel: label });
  const name = element('span', { className: 'label' }, title);
  const line = { item: element('li', {}, name, result, again), text: '' };
  // Tables that stand side by side share a roller, which shows only the last of them.
  let shown: Roller['shown'];

  function mirror(text: string) {
    ({ shown } = roller);
    line.text = `${title}: ${text}`;
    result.replaceChildren(...one('.roller-result', roller).cloneNode(true).childNodes);
    roller.close();
  }

  again.onclick = () => mirror(roller.roll(id));
  result.onclick = ({ target }) => {
    const path = (target as Element).closest('button')?.value;
    if (path === undefined) return;
    mirror(roller.reroll(path, shown));
    result.querySelector<HTMLElement>(`[value="${path}"]`)?.focus({ preventScroll: true });
  };
  mirror(roller.roll(id));
  return line;
}
