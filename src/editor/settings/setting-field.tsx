import { Palette, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { show } from '../frame/view.ts';
import { Button } from '../ui/button.tsx';
import { Field } from '../ui/field.tsx';
import { fill } from '../ui/translation.ts';
import { useUniqueId } from '../ui/unique-id.ts';
import { inWords } from '../writing/in-words.ts';
import { CONTROLS } from './controls.tsx';
import type { Setting } from './schema.ts';
import type { SettingsFile } from './settings-file.ts';
import { words } from './words.ts';
import { type Format, PANELS } from '../../model/format.ts';

interface Props {
  setting: Setting;
  file: SettingsFile;
}

export const labelOf = ({ name, path }: Setting): string =>
  words[`label.${name}`] ?? (path[0] === 'rules' ? (path[1] ?? '') : inWords(path.at(-1) ?? ''));
export const hintOf = ({ name }: Setting): string | undefined => words[`hint.${name}`];

const FONT_ROLES = ['body', 'display', 'label', 'mono', 'hand'];

/** A cover or a font is nothing without one of these, and its other parts only describe that. */
const isMainPart = ({ name }: Setting) =>
  /^((cover|back)\.(file|icon)|fonts\.[^.]+\.regular)$/.test(name);

/** The settings that a new value makes void. */
function voidedBy({ name, path }: Setting, value: unknown): string[][] {
  // A folded sheet has its own number and size of panels.
  if (name === 'print.format')
    return PANELS[value as Format]
      ? [
          ['print', 'pages'],
          ['print', 'trim'],
        ]
      : [['print', 'pages']];
  if (!/^(cover|back)\.(file|icon)$/.test(name) || value === undefined) return [];
  return [path.with(-1, path.at(-1) === 'file' ? 'icon' : 'file')];
}

function SettingField(props: Props) {
  const { kind, name } = props.setting;
  if (name === 'theme') return <Theme {...props} />;
  if (kind === 'group') return <Group {...props} />;
  if (kind === 'record') return <Entries {...props} />;
  return kind === 'items' ? <Items {...props} /> : <Single {...props} />;
}

function Single({ setting, file }: Props) {
  const { path, name, kind, fallback } = setting;
  const [refusal, setRefusal] = useState<{ reason: string | undefined; isShown: boolean }>();
  const id = useUniqueId();
  const [label, value] = [labelOf(setting), file.valueAt(path)];
  function set(wanted: unknown) {
    const isLast = wanted === undefined && isMainPart(setting);
    const reason = file.set(isLast ? path.slice(0, -1) : path, wanted, voidedBy(setting, wanted));
    // Half-typed text is seldom right, so it is faulted only once the field has been left.
    const isTyped = document.activeElement?.matches('textarea, input:not([type])');
    setRefusal({ reason, isShown: !isTyped || (refusal?.isShown === true && !!refusal.reason) });
  }
  function onLeave() {
    file.settle();
    setRefusal(refusal && { ...refusal, isShown: true });
  }
  const error = ((refusal?.isShown ? refusal.reason : undefined) ?? file.faultAt(name))?.replaceAll(
    '`',
    '',
  );
  const hint = [hintOf(setting), kind === 'lines' && words.oneALine].filter(Boolean).join(' ');

  const Control = CONTROLS[kind];
  return (
    <div class={`setting is-${kind}`} onFocusOut={onLeave}>
      {Control ? (
        <Field label={label} hint={hint} error={error}>
          {(control) => (
            <Control {...{ setting, label, value, set, control }} manuscript={file.manuscript} />
          )}
        </Field>
      ) : (
        <>
          <input
            id={id}
            type="checkbox"
            aria-describedby={`${id}-about`}
            checked={(value ?? fallback) === true}
            onChange={({ currentTarget: { checked } }) =>
              set(checked === fallback ? undefined : checked)
            }
          />
          <label for={id}>{label}</label>
          <p id={`${id}-about`} class={error ? 'field-error' : 'hint'}>
            {error ?? hint}
          </p>
        </>
      )}
      <span class="unseen" role="alert">
        {refusal?.isShown && refusal.reason && error}
      </span>
    </div>
  );
}

const Fieldset = ({ setting, children }: { setting: Setting; children: ComponentChildren }) => (
  <fieldset class="settings-grid">
    <legend>{labelOf(setting)}</legend>
    {hintOf(setting) && <p class="hint">{hintOf(setting)}</p>}
    {children}
  </fieldset>
);

export const fieldsFor = (settings: Setting[], file: SettingsFile) =>
  settings.map((setting) => <SettingField key={setting.name} setting={setting} file={file} />);

function Group({ setting, file }: Props) {
  const main = setting.parts.filter(isMainPart);
  const isBare = main.length > 0 && file.valueAt(setting.path) === undefined;
  return (
    <Fieldset setting={setting}>
      {fieldsFor(isBare ? main : [...new Set([...main, ...setting.parts])], file)}
    </Fieldset>
  );
}

/** Fonts by their role, or rules by their id. */
function Entries({ setting, file }: Props) {
  const [seen] = useState(() => new Set<string>(setting.name === 'fonts' ? FONT_ROLES : []));
  const written = file.valueAt(setting.path);
  for (const key of Object.keys(typeof written === 'object' && written ? written : {}))
    seen.add(key);
  for (const { rule, severity, accept } of setting.name === 'rules'
    ? file.manuscript.messages.value
    : []) {
    if (severity === 'warning' || accept) seen.add(rule);
  }
  return (
    <Fieldset setting={setting}>
      {fieldsFor([...seen].map(setting.entry), file)}
      {seen.size === 0 && <p class="hint">{words.noRules}</p>}
    </Fieldset>
  );
}

function Items({ setting, file }: Props) {
  const items = [file.valueAt(setting.path) ?? []].flat() as object[];
  const remove = (index: number) => {
    file.set(setting.path, items.length > 1 ? items.toSpliced(index, 1) : undefined);
    file.settle();
  };
  return (
    <Fieldset setting={setting}>
      {items.length === 0 && <p class="hint">{words.noItems}</p>}
      {items.map((item, index) => {
        const label = Object.values(item).join(' · ');
        return (
          <div class="picked">
            <code>{label}</code>
            <Button
              kind="quiet"
              icon={X}
              label={fill(words.removeFrom, { label })}
              onClick={() => remove(index)}
            />
          </div>
        );
      })}
    </Fieldset>
  );
}

const Theme = ({ setting, file }: Props) => (
  <Field label={labelOf(setting)} hint={hintOf(setting)}>
    {(control) => (
      <div class="picked">
        <code>{file.valueAt(setting.path) as string | undefined}</code>
        <Button
          {...control}
          icon={Palette}
          aria-label={fill(words.chooseFor, { label: labelOf(setting) })}
          onClick={() => show('themes')}
        >
          {words.choose}
        </Button>
      </div>
    )}
  </Field>
);
