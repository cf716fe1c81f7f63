import { FileCode } from 'lucide-preact';
import { useMemo, useState } from 'preact/hooks';
import type { PaneProps } from '../state/manuscript.ts';
import { preference } from '../state/preference.ts';
import { Button } from '../ui/button.tsx';
import { fits } from '../writing/picker.tsx';
import { type Setting, SETTINGS, withParts } from './schema.ts';
import { fieldsFor, hintOf, labelOf } from './setting-field.tsx';
import { SettingsFile } from './settings-file.ts';
import { words } from './words.ts';
import './settings.css';

/** Where the top-level settings go. Any that is not named here goes under “More”. */
const PLACED = {
  book: ['title', 'subtitle', 'authors', 'language', 'blurb', 'licence', 'url'],
  covers: ['cover', 'back'],
  print: ['print'],
  look: [
    'theme',
    'accent',
    'exactAccent',
    'ragged',
    'dropCaps',
    'runningHeads',
    'numbering',
    'paper',
    'fonts',
    'style',
  ],
  zine: ['zine'],
  press: ['press'],
  words: ['words'],
  checks: ['rules', 'accept'],
};
/** The list of chapters is its own form. */
const LEFT_OUT = ['version', 'chapters'];

const unplaced = SETTINGS.map(({ name }) => name).filter(
  (name) => ![...LEFT_OUT, ...Object.values(PLACED).flat()].includes(name),
);

const SECTIONS = Object.entries({ ...PLACED, more: unplaced }).map(([id, names]) => ({
  id,
  settings: names
    .flatMap((name) => SETTINGS.filter((each) => each.name === name))
    .flatMap((each) => (each.name === id ? each.parts : each)),
}));

const unfolded = preference('settings-sections', ['book', 'covers', 'print']);

const wordsOf = (setting: Setting) =>
  withParts(setting)
    .map((each) =>
      [each.name, labelOf(each), hintOf(each), each.fallback, ...each.choices]
        .filter((part) => typeof part === 'string')
        .join(' '),
    )
    .join(' ');

export function Settings({ manuscript }: PaneProps) {
  const file = useMemo(() => new SettingsFile(manuscript), [manuscript]);
  const [query, setQuery] = useState('');
  const sections = SECTIONS.map(({ id, settings }) => ({
    id,
    settings: query ? settings.filter((each) => fits(query, wordsOf(each))) : settings,
  })).filter(({ settings }) => settings.length > 0);

  function openAsText() {
    const name = file.name.peek();
    if (!manuscript.files.peek().has(name)) manuscript.edit({ [name]: '' });
    const { line = 1 } = manuscript.messages.peek().find((message) => message.file === name) ?? {};
    manuscript.goTo({ file: name, line });
  }
  function fold(id: string, isOpen: boolean) {
    if (query || isOpen === unfolded.value.includes(id)) return;
    unfolded.value = isOpen
      ? [...unfolded.value, id]
      : unfolded.value.filter((each) => each !== id);
  }

  return (
    <div class="sheet settings">
      <div class="sheet-heading">
        <h2>{words.heading}</h2>
        <Button icon={FileCode} onClick={openAsText}>
          {words.asText}
        </Button>
        <p role={file.isReadable ? undefined : 'alert'}>
          {file.isReadable ? words.opening : words.unreadable}
        </p>
      </div>
      {file.isReadable && (
        <>
          <input
            type="search"
            aria-label={words.search}
            placeholder={words.search}
            value={query}
            onInput={({ currentTarget }) => setQuery(currentTarget.value)}
          />
          {sections.length === 0 && <p role="status">{words.nothingFound}</p>}
          {sections.map(({ id, settings }) => {
            const isOpen = query !== '' || unfolded.value.includes(id);
            return (
              <details
                key={id}
                open={isOpen}
                onToggle={({ currentTarget }) => fold(id, currentTarget.open)}
              >
                <summary>{words[`section.${id}`]}</summary>
                {isOpen && <div class="settings-grid">{fieldsFor(settings, file)}</div>}
              </details>
            );
          })}
        </>
      )}
    </div>
  );
}
