import { element } from '../../../../browser/dom.ts';
import { notify } from '../../../../browser/notice.ts';

/** A click on a keyed map gives the line for a pin at that spot. */
addEventListener('click', ({ target, clientX, clientY }) => {
  const stage = (target as Element).closest('.map[data-kind=keyed] .map-stage');
  if (!stage || (target as Element).closest('a') || !document.getElementById('rollfold-notice'))
    return;
  const { x, y, width, height } = stage.getBoundingClientRect();
  const place = [(clientX - x) / width, (clientY - y) / height].map((share) =>
    Math.round(share * 100),
  );
  const number = stage.querySelectorAll('.map-pin').length + 1;
  const line = element('input', {
    value: `- [${number}](#heading) ${place.join(' ')}`,
    readOnly: true,
    ariaLabel: 'A pin',
  });
  notify('For a pin here, add this line to the map, with your own heading:', line);
  line.select();
});
