import type { DiceRoll } from '../../src/engine/model.ts';
import { type Content, html, type Markup } from './markup.ts';

/** The answer, set large. Screen readers hear it whenever it changes. */
export const verdict = (answer: Content, note?: Content): Markup =>
  html`<p class="verdict"><strong>${answer}</strong> ${note && html`<span>${note}</span>`}</p>`;

/** One die in its own shape, showing `value`. */
export const die = (sides: number | 'F', value: number): Markup =>
  html`<span class="tool-die" data-sides="${sides}" role="img" aria-label="d${sides}: ${value}"
    >${value}</span
  >`;

export const dice = ({ faces }: DiceRoll): Content =>
  faces.map(({ sides, value, kept }) =>
    kept ? die(sides, value) : html`<del>${die(sides, value)}</del>`,
  );

export interface Line {
  label: Content;
  value: Content;
  /** The working, set small beneath. */
  note?: Content;
}

const line = ({ label, value, note }: Line, style = '') =>
  html`<div class="${style}">
    <dt>${label}</dt>
    <dd>${value}</dd>
    ${note && html`<dd class="note">${note}</dd>`}
  </div>`;

/** A few figures side by side, as on a character sheet. */
export const facts = (lines: readonly Line[]): Markup =>
  html`<dl class="facts">${lines.map((fact) => line(fact))}</dl>`;

/** An account, line by line, with its total ruled off. */
export const bill = (lines: readonly Line[], total?: Line): Markup =>
  html`<dl class="bill">${lines.map((item) => line(item))}${total && line(total, 'sum')}</dl>`;

export interface Block {
  label: string;
  /** The squares that it fills. */
  size: number;
  marked?: boolean;
}

const MOST_SQUARES = 240;

/** Squares filled in order. Those past `capacity` are drawn as overflowing. */
export function grid(blocks: readonly Block[], capacity: number, description: string): Markup {
  const filled = blocks.flatMap((block) =>
    Array.from({ length: Math.min(block.size, MOST_SQUARES) }, (_, part) => ({ ...block, part })),
  );
  const length = Math.min(MOST_SQUARES, Math.max(capacity, filled.length));
  const squares = Array.from({ length }, (_, index) => {
    const square = filled[index];
    const styles = [
      square ? 'filled' : 'empty',
      square?.marked && ' marked',
      square?.part ? ' continued' : '',
      index >= capacity && ' over',
    ];
    const letters = Math.max(1, ...(square?.label.split(' ') ?? []).map((word) => word.length));
    const label = square && html`<span style="--letters:${letters}">${square.label}</span>`;
    return html`<span class="${styles}">${label}</span>`;
  });
  return html`<div class="grid" role="img" aria-label="${description}">${squares}</div>`;
}

export interface Stretch {
  label: Content;
  /** The number of its first step. It runs until the next stretch begins. */
  from: number;
}

export interface TrackOptions {
  /** Steps are numbered from 0 to this. */
  last: number;
  at: number;
  /** Steps to ring, such as a deadline. */
  marks?: readonly number[];
}

/** Numbered steps in named stretches, crossed off up to the present one. */
export function track(stretches: readonly Stretch[], { last, at, marks }: TrackOptions): Markup {
  const rows = stretches.map(({ label, from }, index) => {
    const until = Math.min(last + 1, ...stretches.slice(index + 1).map((next) => next.from));
    const steps = Array.from({ length: Math.min(MOST_SQUARES, until - from) }, (_, offset) => {
      const step = from + offset;
      const styles = [step < at && 'past', marks?.includes(step) && ' marked'];
      const current = step === at && html`aria-current="step"`;
      return html`<span class="${styles}" ${current}>${step}</span> `;
    });
    return (
      steps.length > 0 &&
      html`<div>
        <dt>${label}</dt>
        <dd>${steps}</dd>
      </div>`
    );
  });
  return html`<dl class="track">${rows}</dl>`;
}

export interface Bar {
  label: Content;
  /** Its length, or the lengths of two parts laid end to end. */
  size: number | readonly [number, number];
  value: Content;
  marked?: boolean;
}

/** Horizontal bars, scaled to the longest, each with its value in words. */
export function chart(bars: readonly Bar[], caption: Content): Markup {
  const parts = ({ size }: Bar) => [size].flat().map((part) => Math.max(0, part));
  const longest = Math.max(...bars.map((bar) => parts(bar).reduce((a, b) => a + b))) || 1;
  const rows = bars.map((bar) => {
    const lengths = parts(bar).map(
      (part) => html`<i style="width:${((100 * part) / longest).toFixed(1)}%"></i>`,
    );
    return html`<div class="${bar.marked && 'marked'}">
      <dt>${bar.label}</dt>
      <dd><span class="bar">${lengths}</span><span>${bar.value}</span></dd>
    </div>`;
  });
  return html`<figure class="chart">
    <figcaption>${caption}</figcaption>
    <dl>${rows}</dl>
  </figure>`;
}
