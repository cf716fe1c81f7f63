import { all, element } from '../../../../browser/dom.ts';
import { notify } from '../../../../browser/notice.ts';
import { onMapClick } from '../../../../browser/preview/map-clicks.ts';
import { nextPinLabel, pinLine } from '../../../../model/pin-line.ts';

/** Since the page was loaded, and so not yet in the manuscript. */
const offered = new Map<Element, { label: string; line: string }[]>();

/** Each click on a keyed map adds the line for a pin at that spot to a list to copy. */
if (document.getElementById('rollfold-notice')) {
  onMapClick((stage, at) => {
    const pins = offered.get(stage) ?? [];
    const shown = all('.map-pin', stage).map((pin) => pin.textContent);
    const label = nextPinLabel([...shown, ...pins.map((pin) => pin.label)]);
    offered.set(stage, pins);
    pins.push({ label, line: pinLine(label, '#heading', at) });
    const value = pins.map(({ line }) => line).join('\n');
    const lines = element('textarea', {
      value,
      rows: pins.length,
      readOnly: true,
      ariaLabel: 'Pins',
    });
    notify('For pins where you click, add these lines to the map, with your own headings:', lines);
    lines.select();
  });
}
