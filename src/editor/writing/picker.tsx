import type { ComponentChildren } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { count } from '../ui/translation.ts';
import { useUniqueId } from '../ui/unique-id.ts';
import { words } from './words.ts';
import './picker.css';

interface PickerProps<Option> {
  label: string;
  /** Its options' layout, in `picker.css`. */
  layout: 'rows' | 'cards' | 'tiles';
  query: string;
  onQuery: (query: string) => void;
  options: Option[];
  /** True while the options are still those of an earlier query. */
  isWaiting?: boolean;
  groupOf?: (option: Option) => string;
  onPick: (option: Option) => void;
  children: (option: Option) => ComponentChildren;
}

/** True where each word of a query is somewhere in a text. */
export const fits = (query: string, text: string): boolean =>
  query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.toLowerCase().includes(word));

/** A search field over a list. The arrows choose from it while the focus stays in the field. */
export function Picker<Option>(props: PickerProps<Option>) {
  const {
    label,
    layout,
    query,
    onQuery,
    options,
    isWaiting,
    groupOf = () => '',
    onPick,
    children,
  } = props;
  const id = useUniqueId();
  const [wanted, setActive] = useState(0);
  const groups = [...Map.groupBy(options, groupOf)];
  const inOrder = groups.flatMap(([, own]) => own);
  const active = Math.min(wanted, inOrder.length - 1);
  const element = (index: number) => document.getElementById(`${id}-${index}`);
  useEffect(() => element(active)?.scrollIntoView({ block: 'nearest' }), [active, query]);

  /** The nearest option in the row above or below. */
  function across(step: 1 | -1): number {
    const boxOf = (index: number) => element(index)?.getBoundingClientRect();
    const here = boxOf(active);
    let [best, rowTop] = [active, NaN];
    for (let index = active + step, box; here && (box = boxOf(index)); index += step) {
      if (box.top === here.top) continue;
      if (best !== active && box.top !== rowTop) break;
      const offset = (other: number) => Math.abs((boxOf(other)?.left ?? 0) - here.left);
      if (best === active || offset(index) < offset(best)) [best, rowTop] = [index, box.top];
    }
    return best;
  }

  function onKeyDown(event: KeyboardEvent & { currentTarget: HTMLInputElement }) {
    const isSideways = layout !== 'rows' && event.currentTarget.selectionStart === query.length;
    const chosen = inOrder[active];
    if (event.isComposing) return;
    if (event.key === 'ArrowDown') setActive(across(1));
    else if (event.key === 'ArrowUp') setActive(across(-1));
    else if (event.key === 'ArrowRight' && isSideways) setActive(active + 1);
    else if (event.key === 'ArrowLeft' && isSideways && active > 0) setActive(active - 1);
    else if (event.key === 'Enter' && chosen !== undefined && !isWaiting) onPick(chosen);
    else return;
    event.preventDefault();
  }

  let index = -1;
  return (
    <div class={`picker ${layout}`}>
      <input
        role="combobox"
        aria-label={label}
        placeholder={label}
        aria-expanded={inOrder.length > 0}
        aria-controls={id}
        aria-autocomplete="list"
        aria-activedescendant={active < 0 ? undefined : `${id}-${active}`}
        autofocus
        autocomplete="off"
        value={query}
        onInput={({ currentTarget }) => {
          setActive(0);
          onQuery(currentTarget.value);
        }}
        onKeyDown={onKeyDown}
      />
      <p role="status" class={inOrder.length > 0 ? 'unseen' : 'hint'}>
        {query &&
          !isWaiting &&
          (inOrder.length > 0 ? count(words.found, inOrder.length) : words.nothingFound)}
      </p>
      <div id={id} role="listbox" aria-label={label} aria-busy={isWaiting} tabIndex={-1}>
        {groups.map(([name, own]) => (
          <div key={name} role="group" aria-label={name || undefined}>
            {name && (
              <p class="eyebrow" aria-hidden>
                {name}
              </p>
            )}
            {own.map((option) => (
              <div
                id={`${id}-${++index}`}
                role="option"
                aria-selected={index === active}
                onClick={() => onPick(option)}
              >
                {children(option)}
              </div>
            ))}
          </div>
        ))}
      </div>
    </div>
  );
}
