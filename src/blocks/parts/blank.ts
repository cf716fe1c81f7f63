import { slug } from 'github-slugger';
import type { Element, ElementContent, Properties } from 'hast';
import { h } from 'hastscript';
import type { RenderContext } from '../../model/context.ts';
import { wordsIn } from './elements.ts';

/** What `surveyBlanks` and the site's scripts know a blank by. `prefix` starts the ids that the loader gives. */
export function blankMarks(
  kind: string,
  id: string | undefined,
  words: string,
  prefix = kind,
): Properties {
  const label = words.replaceAll('\u00ad', '');
  const given = slug(`${prefix}-${label}`.replace(/-$/, ''));
  const isPinned = id !== undefined && id !== given && id.replace(/-\d+$/, '') !== given;
  // A block with computed props has been given no id.
  return {
    id,
    dataKind: kind,
    dataLabel: label,
    dataSavedAs: id ?? `${kind}-${label}`,
    dataPinned: isPinned ? '' : undefined,
  };
}

/** What fields, boxes and clocks share: a name to speak, and a wrapper with the label. */
export function blankOf(
  kind: 'field' | 'boxes' | 'clock',
  id: string | undefined,
  label: ElementContent[],
  { book, medium }: RenderContext,
) {
  const words = wordsIn(label);
  const wrap = (properties: Properties, ...controls: Element[]): Element =>
    h(
      medium === 'web' ? 'rollfold-blank.blank' : 'span.blank',
      { ...blankMarks(kind, id, words), ...properties },
      label.length > 0 ? [h('span.blank-label.block-label', label), ' '] : [],
      controls,
    );
  return { name: words || book.settings.words.blank, wrap };
}

/** Lines to write on: a control on the site, and elsewhere rules, which a PDF lays a form field over. */
export function writingLines(
  name: string,
  lines: number,
  { medium }: RenderContext,
  look?: 'figure',
): Element {
  if (medium === 'web') {
    const control = { ariaLabel: name, autoComplete: 'off', maxLength: 5000 };
    return lines > 1
      ? h('textarea.blank-lines', { ...control, rows: lines })
      : h('input.blank-lines', { ...control, type: 'text' });
  }
  const rules = Array.from({ length: lines }, () => h('span.blank-line'));
  return h('span.blank-lines', { dataFormField: look ?? 'text', dataName: name }, rules);
}

/** A line to write on whose label is set elsewhere, as in a stat box or a numbered slot. */
export const bareField = (marks: Properties, context: RenderContext, look?: 'figure'): Element =>
  h(
    context.medium === 'web' ? 'rollfold-blank.blank' : 'span.blank',
    marks,
    writingLines(String(marks.dataLabel) || context.book.settings.words.blank, 1, context, look),
  );
