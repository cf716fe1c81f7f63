import { ArrowLeft, Download, RotateCcw } from 'lucide-preact';
import { useEffect, useRef } from 'preact/hooks';
import { downloadSource } from '../shelf/backup.ts';
import { type Changes, changesBetween, type Content } from '../state/files.ts';
import type { PaneProps } from '../state/manuscript.ts';
import type { Version } from '../store/database.ts';
import { filesOfVersion, keepVersion } from '../store/versions.ts';
import { Button } from '../ui/button.tsx';
import { dateAndTime } from '../ui/formats.ts';
import { notify, notifyWithUndo } from '../ui/notices.tsx';
import { fill } from '../ui/translation.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { Comparison, Legend } from './comparison.tsx';
import { words } from './words.ts';

/** One earlier version, set against the book as it is now. */
export function OneVersion(props: PaneProps & { version: Version; onBack: () => void }) {
  const { manuscript, version, onBack } = props;
  const then = useAnswer(() => filesOfVersion(version), [version]);
  const now = manuscript.files.value;
  const changes = then ? changesBetween(now, then) : {};
  const time = dateAndTime(version.time);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), []);

  async function restore(wanted: Changes) {
    const before = manuscript.files.peek();
    try {
      await keepVersion(manuscript.id, before, { before: words.restoring });
    } catch {
      return notify(words.notKept, { lasting: true });
    }
    manuscript.edit(wanted);
    heading.current?.focus();
    const undone = Object.keys(wanted).map((name) => [name, before.get(name) ?? null] as const);
    notifyWithUndo(fill(words.restored, { time }), () =>
      manuscript.edit(Object.fromEntries(undone), { label: words.restoring }),
    );
  }

  const isSame = Object.keys(changes).length === 0;
  return (
    <div class="sheet">
      <div>
        <Button kind="quiet" class="back" icon={ArrowLeft} onClick={onBack}>
          {words.all}
        </Button>
        <h2 ref={heading} tabIndex={-1}>
          {version.name ?? time}
        </h2>
        {version.name && <p class="hint">{time}</p>}
      </div>
      <div class="row">
        <Button
          kind="primary"
          icon={RotateCcw}
          disabled={isSame}
          onClick={() => void restore(changes)}
        >
          {words.restoreAll}
        </Button>
        <Button
          icon={Download}
          onClick={() => then && downloadSource(manuscript, then, version.time)}
        >
          {words.download}
        </Button>
        <span class="spacer" />
        {!isSame && <Legend />}
      </div>
      {then && isSame && <p class="empty">{words.same}</p>}
      {Object.entries(changes).map(([file, content]) => (
        <section class="changed-file" key={file}>
          <div class="bar">
            <h3>{file}</h3>
            <span class="hint spacer">{fateOf(content, now.get(file))}</span>
            <Button
              kind="quiet"
              aria-label={fill(words.restoreFileNamed, { file })}
              onClick={() => void restore({ [file]: content })}
            >
              {words.restoreFile}
            </Button>
          </div>
          {!(content instanceof Uint8Array || now.get(file) instanceof Uint8Array) && (
            <Comparison then={content ?? ''} now={manuscript.text(file) ?? ''} />
          )}
        </section>
      ))}
    </div>
  );
}

function fateOf(then: Content | null, now: Content | undefined): string {
  if (then === null) return words.fileNew;
  if (now === undefined) return words.fileGone;
  return typeof then === 'string' ? '' : words.fileReplaced;
}
