import { formatHex } from 'culori';
import { X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useState } from 'preact/hooks';
import { slugify } from '../../book/names.ts';
import { choosePicture } from '../pictures/add.tsx';
import { Thumbnail } from '../pictures/thumbnail.tsx';
import { contentOf, freeName } from '../state/files.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { Button } from '../ui/button.tsx';
import { pickFiles } from '../ui/pick-files.ts';
import { fill } from '../ui/translation.ts';
import { chooseIcon } from '../writing/icons/icon-dialog.tsx';
import type { Plain, Setting } from './schema.ts';
import { words } from './words.ts';

export interface ControlProps {
  setting: Setting;
  label: string;
  value: unknown;
  /** `undefined` takes the setting out. */
  set: (value: unknown) => void;
  manuscript: Manuscript;
  /** The attributes that tie it to its label. */
  control: { id: string };
}

const asText = (value: unknown, between = ' '): string =>
  [value ?? []]
    .flat()
    .map((each) => (typeof each === 'string' ? each : JSON.stringify(each)))
    .join(between);

/** What has been typed is shown until the file changes for some other cause, even if it was refused. */
function useTyping(shown: string, take: (typed: string) => void) {
  const [typing, setTyping] = useState<{ typed: string; over?: string }>();
  const isOwn = typing && (typing.over === undefined || typing.over === shown);
  return {
    value: isOwn ? typing.typed : shown,
    onInput({ currentTarget: { value } }: { currentTarget: { value: string } }) {
      setTyping({ typed: value });
      take(value.trim());
    },
    onBlur: () => setTyping(typing && { ...typing, over: typing.over ?? shown }),
  };
}

/** Text that is no number is passed on as it is, for the schema to refuse in its own words. */
const numberIn = (text: string) =>
  /^-?\d*[.,]?\d+$/.test(text) ? Number(text.replace(',', '.')) : text;

function Line({ setting, value, set, control, manuscript }: ControlProps) {
  const { kind, fallback, name, min, max } = setting;
  const parse = (text: string) =>
    kind === 'number'
      ? numberIn(text)
      : kind === 'numbers'
        ? text.split(/[\s,]+/).map(numberIn)
        : text;
  const typing = useTyping(asText(value), (text) => set(text ? parse(text) : undefined));
  const range = min !== undefined && max !== undefined && max < 1e6 ? `${min}–${max}` : '';
  const usual = name === 'title' ? manuscript.book.value?.title : asText(fallback) || range;
  return (
    <input
      {...control}
      {...typing}
      placeholder={usual}
      inputMode={kind === 'number' ? 'decimal' : undefined}
      autocomplete="off"
    />
  );
}

function Lines({ setting: { kind }, value, set, control }: ControlProps) {
  const parse = (text: string) => (kind === 'lines' ? text.split(/\s*\n\s*/) : text);
  const typing = useTyping(asText(value, '\n'), (text) => set(text ? parse(text) : undefined));
  return <textarea {...control} {...typing} rows={kind === 'lines' ? 2 : 4} />;
}

const choiceLabel = (choice: Plain) =>
  typeof choice === 'boolean'
    ? choice
      ? words.yes
      : words.no
    : (words[`choice.${choice}`] ?? String(choice));

function Select(props: ControlProps) {
  const {
    setting: { choices, fallback, isOpen },
    label,
    value,
    set,
    control,
  } = props;
  const [wantsOther, setWantsOther] = useState(false);
  const index = choices.indexOf((value ?? fallback) as Plain);
  const isOther = wantsOther || (index < 0 && value !== undefined);
  function choose(key: string) {
    setWantsOther(key === 'other');
    const choice = key === '' ? undefined : choices[Number(key)];
    if (key !== 'other') set(choice === fallback ? undefined : choice);
  }
  const otherControl = {
    ...control,
    id: `${control.id}-other`,
    'aria-label': fill(words.otherValue, { label }),
  };
  return (
    <>
      <select
        {...control}
        value={isOther ? 'other' : index < 0 ? '' : index}
        onChange={({ currentTarget }) => choose(currentTarget.value)}
      >
        {fallback === undefined && <option value="">{words.asUsual}</option>}
        {choices.map((choice, at) => (
          <option value={at}>{choiceLabel(choice)}</option>
        ))}
        {(isOpen || isOther) && <option value="other">{words.other}</option>}
      </select>
      {isOther && <Line {...props} value={index < 0 ? value : undefined} control={otherControl} />}
    </>
  );
}

function Colour(props: ControlProps) {
  const { value, set, label } = props;
  return (
    <div class="joined">
      <input
        type="color"
        aria-label={fill(words.pickColour, { label })}
        class={value ? undefined : 'is-unset'}
        value={formatHex(asText(value)) ?? '#962b1e'}
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
      <Line {...props} />
    </div>
  );
}

/** Something picked in a dialog, shown with a way to change it and to take it out. */
function Picked({
  label,
  value,
  set,
  control,
  pick,
  children,
}: ControlProps & { pick: () => Promise<string | undefined>; children?: ComponentChildren }) {
  return (
    <div class="picked">
      {children}
      {value !== undefined && <code>{asText(value)}</code>}
      <Button
        {...control}
        aria-label={fill(words.chooseFor, { label })}
        onClick={() => void pick().then((name) => name && set(name))}
      >
        {words.choose}
      </Button>
      {value !== undefined && (
        <Button
          kind="quiet"
          icon={X}
          label={fill(words.removeFrom, { label })}
          onClick={() => set(undefined)}
        />
      )}
    </div>
  );
}

function Picture(props: ControlProps) {
  const name = asText(props.value);
  const content = props.manuscript.files.value.get(name);
  return (
    <Picked {...props} pick={() => choosePicture(props.manuscript)}>
      {content && <Thumbnail name={name} content={content} />}
    </Picked>
  );
}

/** One of the book's fonts or style sheets, or a new one from this device. */
function File({ setting: { endings, path }, value, set, control, manuscript }: ControlProps) {
  const fits = (name: string) =>
    endings.some((ending) => name.toLowerCase().endsWith(`.${ending}`));
  const names = new Set([
    ...[...manuscript.files.value.keys()].filter(fits).sort(),
    ...(value ? [asText(value)] : []),
  ]);
  async function add() {
    const [file] = await pickFiles({ accept: endings.map((ending) => `.${ending}`).join() });
    const [, stem = '', ending = ''] = /(.*)(\.\w+)$/.exec(file?.name.toLowerCase() ?? '') ?? [];
    if (!file) return;
    const name = freeName(
      manuscript.files.peek(),
      `${path[0]}/${slugify(stem) || 'file'}${ending}`,
    );
    if (fits(name))
      manuscript.edit({ [name]: contentOf(name, new Uint8Array(await file.arrayBuffer())) });
    set(name);
  }
  return (
    <div class="joined">
      <select
        {...control}
        value={asText(value)}
        onChange={({ currentTarget }) => set(currentTarget.value || undefined)}
      >
        <option value="">{words.none}</option>
        {[...names].map((name) => (
          <option key={name}>{name}</option>
        ))}
      </select>
      <Button onClick={() => void add()}>{words.addFile}</Button>
    </div>
  );
}

export const CONTROLS: Partial<
  Record<Setting['kind'], (props: ControlProps) => ComponentChildren>
> = {
  text: Line,
  number: Line,
  numbers: Line,
  paragraph: Lines,
  lines: Lines,
  choice: Select,
  colour: Colour,
  picture: Picture,
  icon: (props) => <Picked {...props} pick={chooseIcon} />,
  file: File,
};
