import { useSignal } from '@preact/signals';
import { CircleQuestionMark } from 'lucide-preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { PaneProps } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { count } from '../ui/translation.ts';
import { AtCursor } from './at-cursor.tsx';
import { Find, finding, openFind } from './find/find.tsx';
import { showHelp } from './help.tsx';
import { ProblemCount, Problems } from './problems/problems.tsx';
import { editorOf } from './text/editor.ts';
import { Toolbar } from './toolbar.tsx';
import { words } from './words.ts';
import './writing.css';
import './text/text.css';

export function Writing({ manuscript }: PaneProps) {
  const editor = editorOf(manuscript);
  const holder = useRef<HTMLDivElement>(null);
  const areProblemsShown = useSignal(false);
  useLayoutEffect(() => (holder.current ? editor.mount(holder.current) : undefined), [editor]);

  function onKeyDown(event: KeyboardEvent) {
    const isFind = event.key === 'f' || (event.key === 'h' && !event.metaKey);
    if (!isFind || !(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented)
      return;
    event.preventDefault();
    openFind(editor);
  }

  return (
    <div class="writing" onKeyDown={onKeyDown}>
      <Toolbar editor={editor} />
      {finding.value > 0 && <Find editor={editor} />}
      <div class="writing-text">
        <div ref={holder} />
        <AtCursor editor={editor} />
      </div>
      <p id="writing-keys" hidden>
        {words.keysHint}
      </p>
      <div class="writing-status">
        <ProblemCount
          manuscript={manuscript}
          isOpen={areProblemsShown.value}
          toggle={() => (areProblemsShown.value = !areProblemsShown.value)}
        />
        <span class="spacer" />
        <WordCount manuscript={manuscript} />
        <Button
          kind="quiet"
          icon={CircleQuestionMark}
          label={words.help}
          onClick={() => void showHelp()}
        />
      </div>
      {areProblemsShown.value && <Problems manuscript={manuscript} />}
    </div>
  );
}

/** Without marks, addresses or settings. In a script without spaces, each character counts. */
const wordsIn = (text: string) =>
  text
    .replace(/^---\n[^]*?\n---|\]\([^)\n]*\)|\{[^}\n]*\}|(?<!\w):+[\w-]+/g, ' ')
    .match(/[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|[\p{L}\p{N}][^\s|]*?(?=[\s|\p{sc=Han}]|$)/gu)
    ?.length ?? 0;

/** It follows the check and not the keys, so that typing never waits for it. */
function WordCount({ manuscript }: PaneProps) {
  const text = manuscript.loaded.value?.files?.get(manuscript.file.value);
  const total = useMemo(() => (typeof text === 'string' ? wordsIn(text) : undefined), [text]);
  return <span class="hint">{total !== undefined && count(words.words, total)}</span>;
}
