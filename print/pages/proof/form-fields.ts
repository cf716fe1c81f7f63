import type { FormField } from '../../master.ts';
import { marksOf } from '../marks.ts';
import { PARTS } from '../pagedjs.ts';

/** Where the worksheets' places to write have fallen. */
export function findFormFields(pages: HTMLElement[]): FormField[] {
  return pages.flatMap((page, position) =>
    [
      ...page.querySelectorAll<HTMLElement>(
        ':is([data-worksheet], .sheet-block) [data-form-field]',
      ),
    ].map((field) => {
      const trim = (page.querySelector(PARTS.trim) ?? page).getBoundingClientRect();
      const { x, y, width, height } = field.getBoundingClientRect();
      return {
        page: position + 1,
        kind: marksOf(field).formField as FormField['kind'],
        isTicked: field.hasAttribute('data-filled'),
        name: marksOf(field).name ?? '',
        lines: field.childElementCount,
        left: (x - trim.x) / trim.width,
        top: (y - trim.y) / trim.height,
        width: width / trim.width,
        height: height / trim.height,
      };
    }),
  );
}
