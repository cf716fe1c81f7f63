import { computed, type ReadonlySignal } from '@preact/signals';
import { isScalar } from 'yaml';
import { editSettings, setSetting, settingsFileIn } from '../../book/settings/edit.ts';
import { explain } from '../../book/settings/explain.ts';
import { dropBlanks, mend } from '../../book/settings/mend.ts';
import { parseYaml } from '../../markdown/yaml.ts';
import { settingsSchema } from '../../model/settings/book.ts';
import type { Manuscript } from '../state/manuscript.ts';

const valueIn = (values: unknown, path: readonly string[]): unknown =>
  path.reduce((inner, key) => (inner as Record<string, unknown> | undefined)?.[key], values);

/** What a text of settings says, as the loader would take it. Nothing, if it isn't a group of them. */
function read(text: string) {
  const { document, fault } = parseYaml(text);
  if (fault) return undefined;
  dropBlanks(document);
  if (document.contents && (typeof document.toJS() !== 'object' || Array.isArray(document.toJS())))
    return undefined;
  const validate = () => settingsSchema.safeParse(document.toJS() ?? {}, { reportInput: true });
  for (const issue of validate().error?.issues ?? []) mend(document, issue);
  const written = (document.toJS() ?? {}) as Record<string, unknown>;
  // `cover: bell.png` is short for a group, as are a font, a style sheet and the paper.
  for (const key of ['cover', 'back', 'fonts', 'style', 'paper'] as const) {
    written[key] = settingsSchema.shape[key].safeParse(written[key]).data ?? written[key];
  }
  return { written, faults: (validate().error?.issues ?? []).flatMap(explain) };
}

/** The open book's `book.yaml`, for the form to read and change. */
export class SettingsFile {
  readonly manuscript: Manuscript;
  readonly name: ReadonlySignal<string>;
  readonly #text: ReadonlySignal<string | undefined>;
  readonly #read: ReadonlySignal<ReturnType<typeof read>>;
  /** The text before the last run of edits to one setting, and after it. */
  #run: { name: string; before: string; after: string } | undefined;

  constructor(manuscript: Manuscript) {
    this.manuscript = manuscript;
    this.name = computed(() => settingsFileIn(manuscript.files.value.keys()));
    this.#text = computed(() =>
      manuscript.files.value.has(this.name.value) ? manuscript.text(this.name.value) : '',
    );
    this.#read = computed(() =>
      this.#text.value === undefined ? undefined : read(this.#text.value),
    );
  }

  get isReadable(): boolean {
    return this.#read.value !== undefined;
  }

  valueAt(path: readonly string[]): unknown {
    return valueIn(this.#read.value?.written, path);
  }

  /** What is wrong with a setting as the file now has it. */
  faultAt(name: string): string | undefined {
    return this.#read.value?.faults.find(({ path }) => path.join('.') === name)?.reason;
  }

  /** Ends a run of edits, as when a field is left. */
  settle(): void {
    this.#run = undefined;
  }

  /**
   * Sets a setting, or else says why it can't have that value. Each edit of a run starts from the
   * text before the run, so a field that is emptied and retyped keeps its place and its comment,
   * and `999` doesn't leave `9` behind.
   */
  set(path: string[], value: unknown, alsoUnset: string[][] = []): string | undefined {
    const [name, now] = [path.join('.'), this.#text.peek() ?? ''];
    const before = this.#run?.name === name && this.#run.after === now ? this.#run.before : now;
    const old = read(before);
    const edited = editSettings(before, (document) => {
      for (let depth = 1; depth < path.length; depth++) {
        const group = path.slice(0, depth);
        const inFull = valueIn(old?.written, group);
        if (isScalar(document.getIn(group, true)) && inFull) setSetting(document, group, inFull);
      }
      for (const other of alsoUnset) setSetting(document, other, undefined);
      setSetting(document, path, value);
    });
    const known = new Set(old?.faults.map(({ reason }) => reason));
    const fault = read(edited)?.faults.find(({ reason }) => !known.has(reason));
    const after = fault ? before : edited;
    this.#run = { name, before, after };
    if (after !== now) this.manuscript.edit({ [this.name.peek()]: after });
    return fault?.reason;
  }
}
