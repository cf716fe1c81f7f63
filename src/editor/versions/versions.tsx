import { Bookmark, ChevronRight } from 'lucide-preact';
import { useState } from 'preact/hooks';
import type { Files } from '../state/files.ts';
import type { PaneProps } from '../state/manuscript.ts';
import type { Version } from '../store/database.ts';
import { hashOf } from '../store/hash.ts';
import { useStoreChanges } from '../store/changes.ts';
import { keepVersion, versionsOf } from '../store/versions.ts';
import { Button } from '../ui/button.tsx';
import { askText } from '../ui/dialog.tsx';
import { dayOf, timeOfDay } from '../ui/formats.ts';
import { notify } from '../ui/notices.tsx';
import { count, fill } from '../ui/translation.ts';
import { useAnswer } from '../ui/use-answer.ts';
import { OneVersion } from './version.tsx';
import { words } from './words.ts';
import './versions.css';

const hashesOf = async (files: Files) =>
  new Map(await Promise.all([...files].map(async ([n, c]) => [n, await hashOf(c)] as const)));

function difference({ files }: Version, now: Version['files']): string {
  const names = [...new Set([...files.keys(), ...now.keys()])];
  const differing = names.filter((name) => files.get(name) !== now.get(name)).length;
  return differing > 0 ? count(words.differs, differing) : words.same;
}

export function Versions({ manuscript }: PaneProps) {
  const files = manuscript.files.value;
  const versions = useAnswer(() => versionsOf(manuscript.id), [useStoreChanges()]);
  const now = useAnswer(() => hashesOf(files), [files]);
  const [chosen, choose] = useState<Version | undefined>(undefined);
  const [left, setLeft] = useState(0);

  async function keepNamed() {
    const { keepTitle: title, keepLabel: label, keepHint: hint, keepAction: action } = words;
    const name = await askText({ title, label, hint, action });
    if (!name) return;
    await keepVersion(manuscript.id, manuscript.files.peek(), { name }).catch(() =>
      notify(words.notKept, { lasting: true }),
    );
  }

  if (chosen) {
    const onBack = () => {
      setLeft(chosen.time);
      choose(undefined);
    };
    return <OneVersion manuscript={manuscript} version={chosen} onBack={onBack} />;
  }
  const takeFocus = (button: HTMLElement | null) => {
    button?.focus();
    setLeft(0);
  };
  return (
    <div class="sheet">
      <header class="sheet-heading">
        <h2>{words.title}</h2>
        <Button icon={Bookmark} onClick={() => void keepNamed()}>
          {words.keep}
        </Button>
        <p>{words.about}</p>
      </header>
      {versions?.length === 0 && <p class="empty">{words.none}</p>}
      {[...Map.groupBy(versions ?? [], ({ time }) => dayOf(time))].map(([day, ofDay]) => (
        <section key={day}>
          <h3 class="eyebrow">{day}</h3>
          <ul class="versions">
            {ofDay.map((version) => (
              <li key={version.time}>
                <button
                  ref={version.time === left ? takeFocus : null}
                  onClick={() => choose(version)}
                >
                  <time>{timeOfDay(version.time)}</time>
                  <span>
                    {version.name && <strong>{version.name}</strong>}
                    {version.before && fill(words.before, { change: version.before })}
                    <small class="hint">{now && difference(version, now)}</small>
                  </span>
                  <ChevronRight aria-hidden />
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </div>
  );
}
