/** A press that has moved further than this many pixels is dragging the map. */
const DRAG = 5;

/** Calls back with each click on a keyed map's picture, in percent across and down. */
export function onMapClick(clicked: (stage: Element, at: [x: number, y: number]) => void): void {
  let pressed = { clientX: 0, clientY: 0 };
  let stage: Element | null = null;
  // A map that can be dragged captures the pointer, and so becomes the click's target.
  addEventListener(
    'pointerdown',
    (event) => {
      const target = event.target as Element;
      pressed = event;
      stage = target.closest('a, .map-pin')
        ? null
        : target.closest('.map[data-kind=keyed] .map-stage');
    },
    true,
  );
  addEventListener(
    'click',
    (event) => {
      const { clientX, clientY } = event;
      if (!stage || Math.hypot(clientX - pressed.clientX, clientY - pressed.clientY) > DRAG) return;
      event.stopPropagation();
      const { x, y, width, height } = stage.getBoundingClientRect();
      const percent = (share: number) => Math.round(Math.min(1, Math.max(0, share)) * 100);
      clicked(stage, [percent((clientX - x) / width), percent((clientY - y) / height)]);
    },
    true,
  );
}
