import { type Content, html, type Markup } from './markup.ts';

export interface FieldOptions {
  name: string;
  label: string;
  /** A number makes a number field, a boolean a tick box, and a string a line of text. */
  value?: number | string | boolean;
  /** Makes a list to choose from: its entries, or `[value, label]` pairs. */
  options?: readonly (string | readonly [value: string | number, label: string])[];
  min?: number;
  max?: number;
  /** Lets a number field take fractions. */
  fractions?: boolean;
  /** Lets a line of text be left empty. */
  optional?: boolean;
  placeholder?: string;
  /** A fuller name for screen readers, where the label is empty or shared with other fields. */
  description?: string;
}

const LONGEST_TEXT = 80;

const ariaLabel = (description?: string) => description && html`aria-label="${description}"`;

function control(options: FieldOptions): [kind: string, control: Markup] {
  const { name, value = '', min = 0, max = 1_000_000 } = options;
  // With autocomplete on, a browser restores old choices after Back, behind the tool's back.
  const named = html`name="${name}" autocomplete="off" ${ariaLabel(options.description)}`;
  if (options.options) {
    const entries = options.options.map((entry) => {
      const [key, label] = typeof entry === 'string' ? [entry, entry] : entry;
      const selected = String(key) === String(value) && 'selected';
      return html`<option value="${key}" ${selected}>${label}</option>`;
    });
    return [
      'choice',
      html`<select ${named}>
        ${entries}
      </select>`,
    ];
  }
  if (typeof value === 'boolean') {
    return ['tick', html`<input type="checkbox" ${named} ${value && 'checked'} />`];
  }
  const common = html`${named} value="${value}"`;
  if (typeof value === 'number') {
    const step = options.fractions ? 'any' : 1;
    const range = html`min="${min}" max="${max}" step="${step}"`;
    return ['number', html`<input type="number" ${common} ${range} required />`];
  }
  const hints = html`maxlength="${LONGEST_TEXT}" placeholder="${options.placeholder}"`;
  return [
    'text',
    html`<input type="text" ${common} ${hints} ${!options.optional && 'required'} />`,
  ];
}

export function field(options: FieldOptions): Markup {
  const [kind, input] = control(options);
  return html`<div class="field" data-kind="${kind}" data-name="${options.name}">
    <label><span class="field-label">${options.label}</span>${input}</label>
  </div>`;
}

export interface ActionOptions {
  name: string;
  label: string;
  /** Draws the eye to the button that gives the tool's main answer. */
  primary?: boolean;
  /** A fuller name for screen readers, where several buttons share a label. */
  description?: string;
}

export function action({ name, label, primary, description }: ActionOptions): Markup {
  const named = ariaLabel(description);
  const style = primary ? 'button primary' : 'button';
  return html`<button type="button" class="${style}" data-name="${name}" ${named}>
    ${label}
  </button>`;
}

/** A row of fields and actions that wraps to the page's width. */
export const fields = (...controls: Content[]): Markup =>
  html`<div class="fields">${controls}</div>`;
