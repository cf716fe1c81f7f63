import { useState } from 'preact/hooks';
import type { Place } from '../../model/placement.ts';
import type { Content } from '../state/files.ts';
import { Button } from '../ui/button.tsx';
import { Dialog, showDialog } from '../ui/dialog.tsx';
import { Field } from '../ui/field.tsx';
import type { Placing } from './markup.ts';
import { Thumbnail } from './thumbnail.tsx';
import { words } from './words.ts';
import './pictures.css';

const lines = (from: number, to: number, width = 22) =>
  Array.from({ length: (to - from) / 3 + 1 }, (_, n) => `M4 ${from + 3 * n}h${width}`).join('');

/** Each place on a page of 30 by 42: the picture's box, and the lines of text. */
const SKETCHES: Record<Place, [box: [number, number, number, number], text: string]> = {
  figure: [[4, 13, 22, 15], lines(6, 9) + lines(32, 38)],
  cutout: [[16, 14, 10, 14], lines(5, 11) + lines(14, 29, 10) + lines(32, 38)],
  spot: [[11, 17, 8, 8], lines(5, 14) + lines(29, 38)],
  band: [[0, 28, 30, 14], lines(6, 24)],
  opener: [[0, 0, 30, 14], `M9 19h12${lines(25, 37)}`],
  tailpiece: [[7, 22, 16, 16], lines(5, 17)],
  plate: [[0, 0, 30, 42], ''],
  framed: [[4, 5, 22, 32], ''],
  spread: [[-14, 0, 58, 42], 'M15 0v42'],
};

function Sketch({ place }: { place: Place }) {
  const [[x, y, width, height], text] = SKETCHES[place];
  return (
    <svg viewBox="-15 -1 60 44" aria-hidden>
      <rect class="sketch-page" width="30" height="42" />
      <rect class="sketch-picture" x={x} y={y} width={width} height={height} />
      <path d={text} />
    </svg>
  );
}

interface Props {
  name: string;
  content: Content;
  close: (placing?: Placing) => void;
}

function PlacingDialog({ name, content, close }: Props) {
  const [isDecoration, setDecoration] = useState(false);
  const submit = (data: FormData) => {
    const read = (field: string) => ((data.get(field) as string | null) ?? '').trim();
    const place = read('place') as Place;
    close({ alt: read('alt'), caption: read('caption'), credit: read('credit'), place });
  };
  return (
    <Dialog
      title={words.placeTitle}
      size="large"
      onClose={() => close()}
      onSubmit={submit}
      actions={
        <>
          <Button onClick={() => close()}>{words.keepOnly}</Button>
          <Button kind="primary" type="submit">
            {words.placeAction}
          </Button>
        </>
      }
    >
      <div class="placing">
        <Thumbnail name={name} content={content} />
        <div class="stack">
          <Field label={words.alt} hint={words.altHint}>
            {(control) => (
              <input
                {...control}
                name="alt"
                required
                disabled={isDecoration}
                autofocus
                autocomplete="off"
              />
            )}
          </Field>
          <label class="row">
            <input
              type="checkbox"
              onChange={({ currentTarget }) => setDecoration(currentTarget.checked)}
            />
            {words.decorative}
          </label>
          <Field label={words.caption}>
            {(control) => <input {...control} name="caption" autocomplete="off" />}
          </Field>
          <Field label={words.credit}>{(control) => <input {...control} name="credit" />}</Field>
        </div>
      </div>
      <fieldset class="places">
        <legend>{words.where}</legend>
        {(Object.keys(SKETCHES) as Place[]).map((place) => (
          <label key={place}>
            <input type="radio" name="place" value={place} defaultChecked={place === 'figure'} />
            <Sketch place={place} />
            {words[place]}
          </label>
        ))}
      </fieldset>
    </Dialog>
  );
}

/** Asks what a picture shows, and where it should go. */
export const askPlacing = (name: string, content: Content) =>
  showDialog<Placing>((close) => <PlacingDialog name={name} content={content} close={close} />);
