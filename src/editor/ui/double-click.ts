/**
 * Makes a double click on a button one press. Its second half would open a dialog twice, or land on
 * whatever has slid under the pointer. A button with `data-repeats` takes every click.
 */
export function guardDoubleClicks(): void {
  let pressed: Element | null = null;
  function guard(event: MouseEvent) {
    const button = (event.target as Element).closest('button');
    if (event.detail < 2) pressed = button;
    else if (pressed && !(pressed === button && button.hasAttribute('data-repeats'))) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
  }
  // The text takes the focus, and selects a word, as the button goes down.
  for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, true);
}
