// A press redraws the page, so the second half of a double tap lands on whatever has slid there.

const DOUBLE_TAP_MS = 500;
const FINGER_PX = 24;

/** These cover the page with a panel, or uncover it. */
const SHUTTERS = '[popovertarget], #rollfold-notice button, :is([popover], dialog) a';

let last: { x: number; y: number; time: number; repeatable?: Element } | undefined;

/** Until the finger moves or rests, further taps reach nothing but `repeatable`. */
export function guardAfter(press: MouseEvent, repeatable?: Element): void {
  // A press from the keyboard has no count of clicks, and no place.
  if (press.detail > 0) {
    last = { x: press.clientX, y: press.clientY, time: press.timeStamp, repeatable };
  }
}

function forgetOnceMoved({ clientX, clientY }: MouseEvent) {
  if (last && Math.hypot(clientX - last.x, clientY - last.y) > FINGER_PX) last = undefined;
}

function guard(event: MouseEvent) {
  // A click that a script makes is no tap.
  if (event.detail === 0) return;
  const target = event.target as Element;
  forgetOnceMoved(event);
  if (last && event.timeStamp - last.time < DOUBLE_TAP_MS && !last.repeatable?.contains(target)) {
    last.time = event.timeStamp;
    event.preventDefault();
    event.stopImmediatePropagation();
  } else if (event.type === 'click' && target.closest(SHUTTERS)) {
    guardAfter(event);
  }
}

addEventListener('mousemove', forgetOnceMoved);
// Lists open and fields take the focus as the button goes down.
for (const type of ['mousedown', 'click'] as const) addEventListener(type, guard, true);
