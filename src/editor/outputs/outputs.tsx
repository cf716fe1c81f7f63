import { useSignal } from '@preact/signals';
import { Eye, ShieldCheck } from 'lucide-preact';
import type { PaneProps } from '../state/manuscript.ts';
import { Choice, Field } from '../ui/field.tsx';
import './outputs.css';
import { Paper } from './paper.tsx';
import { Screen } from './screen.tsx';
import { words } from './words.ts';

export function Outputs({ manuscript }: PaneProps) {
  // Not remembered, so that publishing the secrets is a fresh choice each time.
  const wantsSecrets = useSignal(false);
  const chosen = useSignal('');
  const { hasSecrets = false, editions: all = [] } = manuscript.book.value ?? {};
  const referee = hasSecrets && wantsSecrets.value;
  const editions = all.filter(({ secret }) => referee || !secret);
  const edition = (editions.find(({ id }) => id === chosen.value) ?? editions[0])?.id ?? '';
  const copy = { referee, edition };

  return (
    <div class="sheet outputs">
      <h1>{words.title}</h1>
      {hasSecrets && (
        <div class="stack">
          <Choice
            label={words.whose}
            value={referee}
            options={[
              { value: false, label: words.players, icon: ShieldCheck },
              { value: true, label: words.referee, icon: Eye },
            ]}
            onChange={(value) => (wantsSecrets.value = value)}
          />
          <p class={referee ? 'caution' : 'hint'}>
            {referee ? words.forReferee : words.forPlayers}
          </p>
        </div>
      )}
      {editions.length > 1 && (
        <Field label={words.edition}>
          {(control) => (
            <select
              {...control}
              value={edition}
              onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
            >
              {editions.map(({ id, title }) => (
                <option key={id} value={id}>
                  {title}
                </option>
              ))}
            </select>
          )}
        </Field>
      )}
      <Paper manuscript={manuscript} copy={copy} />
      <Screen manuscript={manuscript} copy={copy} />
      <p class="hint">{words.commandLine}</p>
    </div>
  );
}
