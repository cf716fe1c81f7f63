import { all, element, one } from '../../../browser/dom.ts';
import { fill } from '../../../words/fill.ts';
import { plain } from '../plain-words.ts';

const { compare } = new Intl.Collator(document.documentElement.lang, { numeric: true });

/** The size of a value such as `−1`, `1/4` or `1,200 gp`; of dice, their mean. */
function sizeOf(value: string): number | undefined {
  const typed = value.replace('−', '-').replace(/(?<=\d),(?=\d{3})/g, '');
  const [, count, sides, bonus] = /^(\d*)\p{L}(\d+) ?([-+]\d+)?/u.exec(typed) ?? [];
  if (sides) return (Number(count || 1) * (Number(sides) + 1)) / 2 + Number(bonus ?? 0);
  const [, number, under] = /^([-+]?\d+(?:\.\d+)?)(?:\/(\d+))?/.exec(typed) ?? [];
  return number === undefined ? undefined : Number(number) / (Number(under) || 1);
}

/** A table of stat blocks, to sort by any column and to filter. */
class Catalogue extends HTMLElement {
  connectedCallback() {
    const rows = all<HTMLTableRowElement>('tbody tr', this);
    const heads = all('th', this);
    heads[0]?.setAttribute('aria-sort', 'ascending');

    heads.forEach((head, column) => {
      if (head.querySelector('button')) return;
      const button = element('button', { type: 'button' }, ...head.childNodes);
      head.append(button);
      button.onclick = () => {
        const sign = head.ariaSort === 'ascending' ? -1 : 1;
        for (const each of heads) each.ariaSort = null;
        head.ariaSort = sign > 0 ? 'ascending' : 'descending';
        const values = rows.map((row) => {
          const text = row.cells[column]?.textContent ?? '';
          const size = column > 0 ? sizeOf(text) : undefined;
          // Either way round, numbers come first and blanks last.
          return {
            row,
            text,
            size: size ?? 0,
            rank: size === undefined ? (text === '—' ? 2 : 1) : 0,
          };
        });
        values.sort(
          (a, b) => a.rank - b.rank || sign * (a.size - b.size || compare(a.text, b.text)),
        );
        one('tbody', this).append(...values.map(({ row }) => row));
      };
    });

    const filter = one<HTMLInputElement>('input', this);
    filter.oninput = () => {
      const wanted = plain(filter.value).match(/\S+/g) ?? [];
      for (const row of rows) {
        const words = plain([...row.cells].map((cell) => cell.textContent).join(' '));
        row.hidden = !wanted.every((word) => words.includes(word));
      }
      const count = rows.filter(({ hidden }) => !hidden).length;
      one('output', this).textContent =
        wanted.length > 0 ? fill(this.dataset.shown ?? '', { count }) : '';
    };
  }
}

customElements.define('rollfold-catalogue', Catalogue);
