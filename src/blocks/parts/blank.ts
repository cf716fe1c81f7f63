import type { Element, ElementContent, Properties } from 'hast';
import { h } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { wordsIn } from './elements.ts';

/** What fields, boxes and clocks share: a name to speak, and a wrapper with the label. */
export function blankOf(
  kind: 'field' | 'boxes' | 'clock',
  id: string | undefined,
  label: ElementContent[],
  { book, medium }: RenderContext,
) {
  const name = wordsIn(label) || book.settings.words.blank;
  const wrap = (properties: Properties, control: Element): Element =>
    h(
      medium === 'web' ? 'rollfold-blank.blank' : 'span.blank',
      // A block with computed props has been given no id.
      {
        id,
        dataKind: kind,
        dataSavedAs: medium === 'web' ? (id ?? `${kind}-${name}`) : undefined,
        ...properties,
      },
      label.length > 0 ? [h('span.blank-label.block-label', label), ' '] : [],
      control,
    );
  return { name, wrap };
}
