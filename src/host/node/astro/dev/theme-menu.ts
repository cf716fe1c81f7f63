import { element } from '../../../../browser/dom.ts';
import type { ThemeMenu } from './status.ts';

/** A menu that shows the book in another theme, and the line that would keep it. */
export function themeMenu(
  { choices, trying, editions }: ThemeMenu,
  choose: (id: string) => void,
): HTMLElement {
  const here = editions.findLast(({ folder }) =>
    location.pathname.startsWith(`/${folder && `${folder}/`}`),
  );
  const select = element(
    'select',
    { ariaLabel: 'Theme', onchange: () => choose(select.value) },
    element('option', { value: '' }, `Your theme: ${here?.theme}`),
    ...choices.map(({ id, description }) =>
      element('option', { value: id, title: description }, id),
    ),
  );
  select.value = trying ?? '';
  if (!trying) return select;
  const line = element('input', {
    value: `theme: ${trying}`,
    readOnly: true,
    onfocus: () => line.select(),
  });
  line.size = line.value.length;
  return element(
    'span',
    {},
    select,
    element(
      'label',
      {},
      here?.line
        ? `To keep it, replace line ${here.line} of ${here.file} with`
        : `To keep it, put in ${here?.file}`,
      line,
    ),
  );
}
