import { pinLine } from '../../model/pin-line.ts';
import type { Place } from '../../model/preview-report.ts';
import { asAddress, pathFrom } from '../state/addresses.ts';
import type { Manuscript } from '../state/manuscript.ts';
import { Answers, Dialog, showDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import { notify } from '../ui/notices.tsx';
import { fill } from '../ui/translation.ts';
import { pinsOf } from './pins.ts';
import { words } from './words.ts';

/** Asks what a pin leads to, and writes it into the list of the map at `map`. */
export async function addPin(
  manuscript: Manuscript,
  map: Place,
  at: [number, number],
): Promise<void> {
  const read = () => pinsOf(manuscript.text(map.file) ?? '', map.line);
  const pins = read();
  if (!pins) return manuscript.goTo(map);

  const chapters = (manuscript.book.peek()?.chapters ?? []).map(({ file, title, headings }) => {
    const page = file === map.file ? '' : asAddress(pathFrom(map.file, file));
    const places = headings
      .filter(({ depth }) => depth > 1)
      .map(({ id, text }) => ({ href: `${page}#${id}`, text }));
    return { title, places, isOwn: !page };
  });
  chapters.sort((a, b) => Number(b.isOwn) - Number(a.isOwn));
  const free =
    chapters.find(({ isOwn }) => isOwn)?.places.filter(({ href }) => !pins.links.includes(href)) ??
    [];
  const likely = free.find(({ text }) => parseInt(text) === Number(pins.label)) ?? free[0];

  const answer = await showDialog<FormData>((close) => (
    <Dialog
      title={words.pinTitle}
      onClose={() => close()}
      onSubmit={close}
      actions={<Answers action={words.pinAdd} onCancel={() => close()} />}
    >
      <Field label={words.pinLabel}>
        {(control) => (
          <input
            {...control}
            name="label"
            defaultValue={pins.label}
            required
            maxLength={12}
            pattern=".*\S.*"
            autocomplete="off"
            autofocus
          />
        )}
      </Field>
      <Field label={words.pinTarget}>
        {(control) => (
          <select {...control} name="href">
            <option value="">{words.pinNowhere}</option>
            {chapters.map(
              ({ title, places }) =>
                places.length > 0 && (
                  <optgroup label={title}>
                    {places.map((place) => (
                      <option value={place.href} selected={place === likely}>
                        {place.text}
                      </option>
                    ))}
                  </optgroup>
                ),
            )}
          </select>
        )}
      </Field>
    </Dialog>
  ));
  if (!answer) return;
  const label = (answer.get('label') as string).trim();
  const escaped = label.replace(/[^\p{L}\p{N} ]/gu, (mark) =>
    /[!-~]/.test(mark) ? `\\${mark}` : mark,
  );
  // Another tab may have changed the chapter meanwhile.
  const added = read()?.with(pinLine(escaped, answer.get('href') as string, at));
  if (!added) return manuscript.goTo(map);
  manuscript.cursor.value = { file: map.file, line: added.line };
  manuscript.edit({ [map.file]: added.text });
  notify(fill(words.pinAdded, { label }));
}
