import { signal } from '@preact/signals';
import { CaseSensitive, ChevronDown, ChevronUp, Regex, WholeWord, X } from 'lucide-preact';
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { chapterExtension } from '../../../model/chapter-paths.ts';
import type { Manuscript } from '../../state/manuscript.ts';
import { Button } from '../../ui/button.tsx';
import { Choice } from '../../ui/field.tsx';
import { count, fill } from '../../ui/translation.ts';
import { sweep } from '../sweep.ts';
import type { TextEditor } from '../text/editor.ts';
import { words } from '../words.ts';
import { setSought } from './marks.ts';
import { isInMark, type Match, matchesIn, patternOf, type Query, replaced } from './search.ts';

const query = signal<Query>({ text: '', matchCase: false, wholeWords: false, isPattern: false });
/** How often the bar has been asked for since it was closed. Each time, it takes the focus. */
export const finding = signal(0);

export function openFind({ view: { state } }: TextEditor): void {
  const selected = state.sliceDoc(state.selection.main.from, state.selection.main.to);
  if (/^.+$/.test(selected)) query.value = { ...query.value, text: selected, isPattern: false };
  finding.value++;
}

/** The chapters in their order, then drafts and spreadsheets. Settings are searched only while open. */
function filesToSearch(manuscript: Manuscript): string[] {
  const others = [...manuscript.files.value.keys()].filter(
    (name) => chapterExtension.test(name) || /\.[ct]sv$/i.test(name),
  );
  const chapters = manuscript.book.value?.chapters.map(({ file }) => file) ?? [];
  return [...new Set([...chapters, ...others.sort(), manuscript.file.value])];
}

const MOST_LISTED = 60;
const OPTIONS = [
  ['matchCase', CaseSensitive],
  ['wholeWords', WholeWord],
  ['isPattern', Regex],
] as const;

export function Find({ editor }: { editor: TextEditor }) {
  const { manuscript, view } = editor;
  const [replacement, setReplacement] = useState('');
  const [isWholeBook, setWholeBook] = useState(true);
  const field = useRef<HTMLInputElement>(null);
  const [cursor, pattern] = [
    manuscript.cursor.value,
    useMemo(() => patternOf(query.value), [query.value]),
  ];
  const sought = pattern instanceof RegExp ? pattern : undefined;
  const files = isWholeBook ? filesToSearch(manuscript) : [cursor.file];

  // Only a file that has changed is searched again.
  const known = useMemo(() => new Map<string, { text: string; matches: Match[] }>(), [sought]);
  const search = () =>
    files.flatMap((file) => {
      const text = manuscript.text(file) ?? '';
      if (sought && known.get(file)?.text !== text)
        known.set(file, { text, matches: [...matchesIn(file, text, sought)] });
      return known.get(file)?.matches ?? [];
    });
  const matches = search();

  /** Below 0 for a match before the selection, 0 for the one that it is, and above 0 for one after. */
  function order({ file, line, column, found }: Match): number {
    const {
      doc,
      selection: { main },
    } = view.state;
    const at = doc.lineAt(main.from);
    const place =
      files.indexOf(file) - files.indexOf(manuscript.file.peek()) ||
      line - at.number ||
      column - (main.from - at.from + 1);
    return place || Number(main.to - main.from !== found[0].length);
  }
  const current = matches.findIndex((match) => order(match) === 0);
  const show = (match: Match | undefined) => match && editor.select(match, match.found[0].length);
  const next = (all = matches) => show(all.find((match) => order(match) > 0) ?? all[0]);
  const previous = () => show(matches.findLast((match) => order(match) < 0) ?? matches.at(-1));
  const without = (file: string, own: Match[]) =>
    replaced(manuscript.text(file) ?? '', own, replacement, query.value.isPattern);

  function replaceOne() {
    const match = matches[current];
    if (!match) return next();
    const [before, after] = [manuscript.text(match.file) ?? '', without(match.file, [match])];
    manuscript.edit({ [match.file]: after });
    editor.select({
      ...match,
      column: match.column + match.found[0].length + after.length - before.length,
    });
    next(search());
  }

  function replaceAll() {
    const wanted = matches.filter((match) => !isInMark(match));
    const said = count(words.replaced, wanted.length, { text: query.value.text });
    const changes = [...Map.groupBy(wanted, ({ file }) => file)].map(
      ([file, own]) => [file, without(file, own)] as const,
    );
    sweep(
      manuscript,
      Object.fromEntries(changes),
      wanted.length < matches.length ? `${said}. ${words.marksLeft}` : said,
    );
    field.current?.focus();
  }

  function close() {
    finding.value = 0;
    editor.focus();
  }

  useLayoutEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, [finding.value]);
  useEffect(() => view.dispatch({ effects: setSought.of(sought) }), [sought, cursor.file]);
  useEffect(() => () => view.dispatch({ effects: setSought.of(undefined) }), []);

  const onEnter = (run: (event: KeyboardEvent) => void) => (event: KeyboardEvent) =>
    event.key === 'Enter' && !event.isComposing && run(event);
  const status =
    pattern instanceof Error
      ? words.badPattern
      : !sought
        ? ''
        : current >= 0
          ? fill(words.matchOf, { n: current + 1, all: matches.length })
          : matches.length > 0
            ? count(words.found, matches.length)
            : words.nothingFound;

  return (
    <div
      class="find"
      role="search"
      aria-label={words.find}
      onKeyDown={({ key }) => key === 'Escape' && close()}
    >
      <div class="find-row">
        <input
          ref={field}
          aria-label={words.findWhat}
          placeholder={words.findWhat}
          aria-invalid={pattern instanceof Error}
          value={query.value.text}
          onInput={({ currentTarget }) =>
            (query.value = { ...query.value, text: currentTarget.value })
          }
          onKeyDown={onEnter(({ shiftKey }) => (shiftKey ? previous() : next()))}
        />
        <span class="hint" role="status">
          {status}
        </span>
        <Button
          kind="quiet"
          icon={ChevronUp}
          label={words.previousMatch}
          disabled={matches.length === 0}
          data-repeats
          onClick={previous}
        />
        <Button
          kind="quiet"
          icon={ChevronDown}
          label={words.nextMatch}
          disabled={matches.length === 0}
          data-repeats
          onClick={() => next()}
        />
        <Button kind="quiet" icon={X} label={words.closeFind} onClick={close} />
      </div>
      <div class="find-row">
        <input
          aria-label={words.replaceWith}
          placeholder={words.replaceWith}
          value={replacement}
          onInput={({ currentTarget }) => setReplacement(currentTarget.value)}
          onKeyDown={onEnter(replaceOne)}
        />
        <Button disabled={matches.length === 0} data-repeats onClick={replaceOne}>
          {words.replace}
        </Button>
        <Button disabled={matches.length === 0} onClick={replaceAll}>
          {words.replaceAll}
        </Button>
      </div>
      <div class="find-row">
        <Choice
          label={words.findWhere}
          value={isWholeBook}
          options={[
            { value: true, label: words.wholeBook },
            { value: false, label: words.thisChapter },
          ]}
          onChange={setWholeBook}
        />
        <span class="spacer" />
        {OPTIONS.map(([name, icon]) => (
          <Button
            key={name}
            kind="quiet"
            icon={icon}
            label={words[name]}
            aria-pressed={query.value[name]}
            onClick={() => (query.value = { ...query.value, [name]: !query.value[name] })}
          />
        ))}
      </div>
      <Matches manuscript={manuscript} matches={matches} current={current} show={show} />
    </div>
  );
}

/** Those near the current one, each in the words round it. */
function Matches({
  manuscript,
  matches,
  current,
  show,
}: {
  manuscript: Manuscript;
  matches: Match[];
  current: number;
  show: (match: Match) => void;
}) {
  const list = useRef<HTMLUListElement>(null);
  useEffect(
    () => list.current?.querySelector('[aria-current=true]')?.scrollIntoView({ block: 'nearest' }),
    [current],
  );
  if (matches.length === 0) return null;
  const first = Math.max(0, current - (current % MOST_LISTED));
  const titles = new Map(manuscript.book.value?.chapters.map(({ file, title }) => [file, title]));
  return (
    <ul ref={list} class="matches" aria-label={words.matches}>
      {matches.slice(first, first + MOST_LISTED).map((match, index) => {
        const { text, found, file } = match;
        const [start, end] = [Math.max(0, found.index - 24), found.index + found[0].length];
        const isCurrent = first + index === current;
        return (
          <li>
            {/* Enter in the field goes through them, so the list is one stop for Tab. */}
            <button
              type="button"
              aria-current={isCurrent}
              tabIndex={isCurrent || (current < 0 && index === 0) ? 0 : -1}
              onClick={() => show(match)}
            >
              <span>
                {start > 0 && '…'}
                {text.slice(start, found.index)}
                <mark>{found[0]}</mark>
                {text.slice(end, end + 120)}
              </span>
              <small>{titles.get(file) ?? file}</small>
            </button>
          </li>
        );
      })}
    </ul>
  );
}
