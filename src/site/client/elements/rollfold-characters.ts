import { all, one } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { onFile } from '../../../browser/files.ts';
import { button, notify } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { clear } from '../sheets/clear.ts';
import { type Character, currentOf, type Entry, isFilled } from '../sheets/format.ts';
import { addCharacter, change, Saved, sheets, thisPage, word } from '../sheets/store.ts';

const LONGEST_NAME = 40;

/** What is under “Name”, or else the first words that were written. */
function nameOf(character: Character): string {
  const written = character.entries.filter(
    ({ blank, value }) => blank?.holds === 'text' && /\p{L}/u.test(String(value ?? '')),
  );
  const named = written.find(({ blank }) =>
    blank?.label.toLowerCase().includes(word('characterName').toLowerCase()),
  );
  const { value } = named ?? written[0] ?? {};
  const number = sheets().characters.indexOf(character) + 1;
  return value ? String(value).slice(0, LONGEST_NAME) : word('characterUnnamed', { number });
}

/** The bar over a sheet, which chooses whose it is. */
class Characters extends Saved {
  readonly #sheet = this.dataset.for ?? '';

  readonly #isOnSheet = ({ page, blank, gone }: Entry) =>
    page === thisPage && blank?.sheet === this.#sheet && !gone;

  override connectedCallback() {
    super.connectedCallback();
    const list = one<HTMLSelectElement>('select', this);
    list.onchange = () => change((changed) => (changed.current = list.value));
    onFile(this.querySelector('[type=file]'), async (file) =>
      (await import('../sheets/transfer.ts')).importCharacters(file),
    );
    for (const pressed of all<HTMLButtonElement>('button', this)) {
      pressed.onclick = (event) => {
        guardAfter(event);
        void this.#act(pressed.name, currentOf(sheets()));
      };
    }
  }

  async #act(action: string, character?: Character) {
    const { tables = '', generatorPage = '' } = this.dataset;
    if (action === 'generate')
      (await import('../sheets/generate.ts')).generate(this.#sheet, tables, generatorPage);
    else if (action === 'new') change(addCharacter);
    else if (action === 'print') this.#print();
    else if (!character) return;
    else if (action === 'export')
      (await import('../sheets/transfer.ts')).exportCharacter(character, nameOf(character));
    else if (action === 'delete') remove(character);
    else {
      clear(
        ({ characters }) => characters.find(({ id }) => id === character.id)?.entries,
        this.#isOnSheet,
        say('sheetCleared'),
      );
    }
  }

  /** Prints the sheet alone, where the page holds more. */
  #print() {
    const sheet = this.nextElementSibling;
    sheet?.classList.toggle('printed-alone', sheet.matches('.sheet-block'));
    addEventListener('afterprint', () => sheet?.classList.remove('printed-alone'), { once: true });
    print();
  }

  protected show() {
    const { characters } = sheets();
    const current = currentOf(sheets());
    const list = one<HTMLSelectElement>('select', this);
    const options = characters.map(
      (each) => new Option(nameOf(each), each.id, false, each === current),
    );
    list.replaceChildren(
      ...(current ? options : [new Option(word('characterUnnamed', { number: 1 }))]),
    );
    const filled = current?.entries.filter(isFilled) ?? [];
    const allow = (name: string, allowed: boolean) =>
      (one<HTMLButtonElement>(`[name=${name}]`, this).disabled = !allowed);
    allow('new', filled.length > 0);
    allow('export', filled.length > 0);
    allow('clear', filled.some(this.#isOnSheet));
    allow('delete', current !== undefined);
  }
}

function remove(character: Character) {
  const at = sheets().characters.indexOf(character);
  const undo = () =>
    change((changed) => {
      changed.characters.splice(at, 0, character);
      changed.current = character.id;
    });
  notify(word('characterDeleted', { name: nameOf(character) }), button(say('undo'), undo));
  change((changed) => {
    changed.characters = changed.characters.filter(({ id }) => id !== character.id);
    changed.current = changed.characters[Math.max(0, at - 1)]?.id;
  });
}

customElements.define('rollfold-characters', Characters);
