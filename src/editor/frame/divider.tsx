import { preference } from '../state/preference.ts';
import { words } from './words.ts';

const [LEAST, MOST, STEP] = [25, 75, 5];

/** The percentage of the width that is not the preview's. */
export const share = preference<number>('share', 54);

const setShare = (to: number) => (share.value = Math.round(Math.min(MOST, Math.max(LEAST, to))));

export function Divider() {
  return (
    <div
      class="divider"
      role="separator"
      tabIndex={0}
      aria-label={words.divider}
      aria-orientation="vertical"
      aria-valuemin={LEAST}
      aria-valuemax={MOST}
      aria-valuenow={share.value}
      onKeyDown={({ key }) => {
        const step = { ArrowLeft: -STEP, ArrowRight: STEP }[key];
        if (step) setShare(share.value + step);
      }}
      onPointerDown={(event) => {
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
      }}
      onPointerMove={({ currentTarget, pointerId, clientX }) => {
        const panes = currentTarget.parentElement?.getBoundingClientRect();
        if (!panes || !currentTarget.hasPointerCapture(pointerId)) return;
        setShare((100 * (clientX - panes.left)) / panes.width);
      }}
    />
  );
}
