import { type Change, diffLines, diffWordsWithSpace } from 'diff';
import { useMemo } from 'preact/hooks';
import { count } from '../ui/translation.ts';
import { words } from './words.ts';
import './versions.css';

/** What it means that words are only in one text, or only in the other. */
type Sides = Record<'then' | 'now', string>;

const IN_TIME = { then: words.legendThen, now: words.legendNow };

/** The lines shown on each side of a change. */
const CONTEXT = 2;
/** In milliseconds. Texts with too little in common to match by then are shown one after the other. */
const timeout = 200;

const whole = (value: string, side: 'added' | 'removed'): Change => ({
  value,
  count: 1,
  added: side === 'added',
  removed: side === 'removed',
});

/** By lines, and then by words within the lines that were rewritten. */
function compare(then: string, now: string): (Change | Change[])[] {
  const lines = diffLines(then, now, { timeout }) ?? [whole(then, 'removed'), whole(now, 'added')];
  return lines.flatMap((part, index): (Change | Change[])[] => {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    if (part.added && previous?.removed) return [];
    if (!part.removed || !next?.added) return [part];
    return [diffWordsWithSpace(part.value, next.value, { timeout }) ?? [part, next]];
  });
}

export const Legend = ({ sides = IN_TIME }: { sides?: Sides }) => (
  <p class="legend">
    <del>{sides.then}</del> <ins>{sides.now}</ins>
  </p>
);

function Run({ added, removed, value, sides }: Change & { sides: Sides }) {
  if (!added && !removed) return <>{value}</>;
  const Tag = added ? 'ins' : 'del';
  return (
    <Tag>
      <span class="unseen">{added ? sides.now : sides.then}: </span>
      {value}
    </Tag>
  );
}

function Unchanged({ text, isFirst, isLast }: { text: string; isFirst: boolean; isLast: boolean }) {
  const lines = text.split(/(?<=\n)/);
  const [head, tail] = [isFirst ? 0 : CONTEXT, isLast ? 0 : CONTEXT];
  const skipped = lines.length - head - tail;
  if (skipped < 2) return <>{text}</>;
  return (
    <>
      {lines.slice(0, head).join('')}
      <span class="skipped">{count(words.skipped, skipped)}</span>
      {lines.slice(head + skipped).join('')}
    </>
  );
}

export function Comparison({ then, now, sides = IN_TIME }: Sides & { sides?: Sides }) {
  const parts = useMemo(() => compare(then, now), [then, now]);
  return (
    <div class="comparison">
      {parts.map((part, index) =>
        Array.isArray(part) || part.added || part.removed ? (
          [part].flat().map((run) => <Run {...run} sides={sides} />)
        ) : (
          <Unchanged text={part.value} isFirst={index === 0} isLast={index === parts.length - 1} />
        ),
      )}
    </div>
  );
}
