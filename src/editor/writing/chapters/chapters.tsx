import { useComputed, useSignal } from '@preact/signals';
import {
  ArrowDown,
  ArrowUp,
  Ellipsis,
  Eye,
  EyeOff,
  Pencil,
  Plus,
  Shapes,
  Trash2,
} from 'lucide-preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { PaneProps } from '../../state/manuscript.ts';
import { Button } from '../../ui/button.tsx';
import { Menu } from '../../ui/menu.tsx';
import { fill } from '../../ui/translation.ts';
import { Severity } from '../problems/problems.tsx';
import { editorOf } from '../text/editor.ts';
import { keysAsShown } from '../tools.tsx';
import { words } from '../words.ts';
import './chapters.css';
import { isDivided } from './divided.ts';

/** These need the YAML library, which the first page doesn't. */
const actions = () => import('./actions.tsx');

type Drop = { file: string; side: 'before' | 'after' };

export function Chapters({ manuscript }: PaneProps) {
  const names = useComputed(() =>
    [...manuscript.files.value]
      .flatMap(([name, content]) => (typeof content === 'string' ? name : []))
      .sort()
      .join('\n'),
  ).value.split('\n');
  const book = manuscript.book.value;
  const isOneFile = book !== undefined && isDivided(book);
  const all = isOneFile
    ? book.chapters.slice(0, 1).map((first) => ({ ...first, title: book.title }))
    : book?.chapters;
  const chapters = all?.filter(({ file }) => manuscript.files.peek().has(file)) ?? [];
  const others = names.filter((name) => name && !chapters.some(({ file }) => file === name));
  const current = manuscript.file.value;
  const [dragged, drop] = [useRef<string>(undefined), useSignal<Drop | undefined>(undefined)];
  const open = (file: string) => manuscript.goTo(editorOf(manuscript).lastPlaceIn(file));

  // A row that is moved within the page loses the focus.
  const [list, moved] = [useRef<HTMLOListElement>(null), useRef<string>(undefined)];
  useLayoutEffect(() => {
    const index = chapters.findIndex(({ file }) => file === moved.current);
    if (document.activeElement === document.body)
      list.current?.children[index]?.querySelector('button')?.focus();
  }, [chapters.map(({ file }) => file).join()]);
  const move = async (file: string, step: -1 | 1) =>
    (await actions()).moveChapter(manuscript, (moved.current = file), step);

  const dragging = (file: string) => ({
    draggable: true,
    'data-drop': drop.value?.file === file ? drop.value.side : undefined,
    onDragStart: (event: DragEvent) => {
      dragged.current = file;
      event.dataTransfer?.setData('application/x-rollfold-chapter', file);
    },
    onDragOver: (event: DragEvent & { currentTarget: HTMLElement }) => {
      if (!dragged.current) return;
      event.preventDefault();
      const { top, height } = event.currentTarget.getBoundingClientRect();
      const side = event.clientY < top + height / 2 ? 'before' : 'after';
      if (drop.peek()?.file !== file || drop.peek()?.side !== side) drop.value = { file, side };
    },
    onDrop: () => {
      const [from, to] = [dragged.current, drop.peek()];
      if (from && to)
        void actions().then(({ placeChapter }) => placeChapter(manuscript, from, to.side, to.file));
    },
    onDragEnd: () => (dragged.current = drop.value = undefined),
  });

  function onKeyDown(event: KeyboardEvent, file: string) {
    if (isOneFile) return;
    if (event.key === 'F2')
      void actions().then(({ renameChapter }) => renameChapter(manuscript, file));
    if (!event.altKey || (event.key !== 'ArrowUp' && event.key !== 'ArrowDown')) return;
    event.preventDefault();
    void move(file, event.key === 'ArrowUp' ? -1 : 1);
  }

  return (
    <div class="chapters">
      <div class="bar">
        <h2 class="eyebrow spacer">{words.chapters}</h2>
        <Button
          kind="quiet"
          icon={Plus}
          label={words.addChapter}
          onClick={() => void actions().then(({ addChapter }) => addChapter(manuscript))}
        />
      </div>
      <div class="chapters-lists">
        <ol ref={list}>
          {chapters.map(({ file, title, depth, secret, frontmatter }, index) => (
            <li key={file} style={{ '--depth': depth }} {...dragging(file)}>
              <div class="chapter-row">
                <button
                  type="button"
                  aria-current={file === current}
                  title={file}
                  onClick={() => open(file)}
                  onKeyDown={(event) => onKeyDown(event, file)}
                >
                  <span>{title}</span>
                  {secret && (
                    <EyeOff role="img" aria-hidden={false} aria-label={words.secretChapter} />
                  )}
                  <Worst manuscript={manuscript} file={file} />
                </button>
                {!isOneFile && (
                  <Menu
                    kind="quiet"
                    icon={Ellipsis}
                    label={fill(words.optionsFor, { title })}
                    items={[
                      {
                        label: words.rename,
                        icon: Pencil,
                        keys: 'F2',
                        run: async () => (await actions()).renameChapter(manuscript, file),
                      },
                      {
                        label: words.chooseOrnament,
                        icon: Shapes,
                        run: async () => (await actions()).chooseOrnament(manuscript, file),
                      },
                      {
                        label: secret ? words.makePublic : words.makeSecret,
                        icon: secret ? Eye : EyeOff,
                        run: async () =>
                          (await actions()).setMatter(
                            manuscript,
                            file,
                            'secret',
                            // One that is secret by its place has to say otherwise.
                            secret && frontmatter.secret ? undefined : !secret,
                          ),
                      },
                      'rule',
                      {
                        label: words.moveUp,
                        icon: ArrowUp,
                        keys: keysAsShown('Alt+↑'),
                        disabled: index === 0,
                        run: () => move(file, -1),
                      },
                      {
                        label: words.moveDown,
                        icon: ArrowDown,
                        keys: keysAsShown('Alt+↓'),
                        disabled: index === chapters.length - 1,
                        run: () => move(file, 1),
                      },
                      'rule',
                      {
                        label: words.delete,
                        icon: Trash2,
                        disabled: chapters.length === 1,
                        run: async () => (await actions()).deleteChapter(manuscript, file),
                      },
                    ]}
                  />
                )}
              </div>
              {file === current && <Headings manuscript={manuscript} file={file} />}
            </li>
          ))}
        </ol>
        {others.length > 0 && manuscript.loaded.value && (
          <details open={others.includes(current) || chapters.length === 0 || undefined}>
            <summary class="eyebrow">{words.otherFiles}</summary>
            <ul>
              {others.map((file) => (
                <li key={file} class="chapter-row">
                  <button
                    type="button"
                    aria-current={file === current}
                    title={file}
                    onClick={() => open(file)}
                  >
                    <code>{file}</code>
                    <Worst manuscript={manuscript} file={file} />
                  </button>
                </li>
              ))}
            </ul>
          </details>
        )}
      </div>
    </div>
  );
}

function Worst({ manuscript, file }: PaneProps & { file: string }) {
  const own = manuscript.messages.value.filter((message) => message.file === file);
  return (
    own.length > 0 && (
      <Severity of={own.some(({ severity }) => severity === 'error') ? 'error' : 'warning'} />
    )
  );
}

/** The sections of the chapter being written. They follow the check, so that typing doesn't wait. */
function Headings({ manuscript, file }: PaneProps & { file: string }) {
  const text = manuscript.loaded.value?.files?.get(file);
  const lines =
    typeof text === 'string'
      ? text.replace(/^```[^]*?^```/gm, (code) => code.replace(/.+/g, '')).split('\n')
      : [];
  // A lone top heading is the title, which is in the list already.
  const tops = lines.filter((each) => each.startsWith('# ')).length;
  const headings = lines.flatMap((each, index) => {
    const [, title] = /^##? +(.*?)(?: *\{.*\})? *$/.exec(each) ?? [];
    const isTop = !each.startsWith('##');
    if (isTop && tops < 2) return [];
    return title
      ? {
          line: index + 1,
          isTop,
          title: title.replace(/\]\(.*?\)|:icon\[.*?\]|:[\w-]+\[|[*_`[\]\\]/g, ''),
        }
      : [];
  });
  return (
    headings.length > 0 && (
      <ul class="chapter-headings">
        {headings.map(({ line, isTop, title }) => (
          <li class={isTop ? 'is-top' : undefined}>
            <button type="button" onClick={() => manuscript.goTo({ file, line })}>
              {title}
            </button>
          </li>
        ))}
      </ul>
    )
  );
}
