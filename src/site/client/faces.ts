import type { DiceRoll } from '../../engine/model.ts';
import { element } from '../../browser/dom.ts';

const MOST_FACES = 30;

/**
 * The dice behind a total, and the reader's modifier, where it isn't simply one die's face.
 * Dropped dice are struck out, and successes stand out.
 */
export function showFaces(roll: DiceRoll, total = roll.total): HTMLElement | undefined {
  const { faces } = roll;
  if (faces.length === 1 && faces[0]?.value === total) return undefined;
  const added = total - roll.total;
  return element(
    'small',
    { className: 'faces' },
    ...faces
      .slice(0, MOST_FACES)
      .flatMap(({ value, kept, hit }) => [
        element(hit ? 'b' : kept ? 'span' : 's', {}, `${value}`),
        ' ',
      ]),
    faces.length > MOST_FACES && '…',
    added !== 0 && element('i', {}, `${added > 0 ? '+' : '−'}${Math.abs(added)} `),
  );
}

/** Plays the element's roll animation again. The style sheet decides whether anything moves. */
export function tumble(die: Element): void {
  die.classList.remove('tumbling');
  // Reading the animations makes the browser notice that the class was gone.
  die.getAnimations({ subtree: true });
  die.classList.add('tumbling');
}
