import type { PrintSettings } from '../src/model/settings/print.ts';
import { BLEED } from './master.ts';

const MM = 72 / 25.4;
/** Chromium puts baselines on whole CSS pixels, so any other leading would be uneven. */
const PIXEL = 0.75;

const SMALL = { typeSize: 11, top: 19, bottom: 19, inner: 17, outer: 15 };
const LARGE = { typeSize: 12, top: 25, bottom: 29, inner: 28, outer: 32 };
const LARGE_IN_COLUMNS = { typeSize: 11, top: 22, bottom: 24, inner: 20, outer: 18 };

const TRIMS = {
  a5: { width: 148 * MM, height: 210 * MM, ...SMALL },
  'half-letter': { width: 396, height: 612, ...SMALL, inner: 15, outer: 14 },
  '6x9': { width: 432, height: 648, ...SMALL, top: 20, bottom: 22, inner: 19, outer: 17 },
  a4: { width: 210 * MM, height: 297 * MM, ...LARGE },
  letter: { width: 612, height: 792, ...LARGE, inner: 31, outer: 35 },
};

/** The measurements of a page, all in points. */
export interface Geometry {
  trim: { width: number; height: number };
  margins: { top: number; bottom: number; inner: number; outer: number };
  text: { width: number; height: number };
  typeSize: number;
  leading: number;
}

export function geometry(settings: PrintSettings): Geometry {
  const { width, height, ...single } = TRIMS[settings.trim];
  const usual = settings.columns === 2 && width > 500 ? LARGE_IN_COLUMNS : single;
  const margin = (side: keyof Geometry['margins']) => (settings.margins[side] ?? usual[side]) * MM;
  const margins = {
    top: margin('top'),
    bottom: margin('bottom'),
    inner: margin('inner'),
    outer: margin('outer'),
  };
  const typeSize = settings.typeSize ?? usual.typeSize;
  return {
    trim: { width, height },
    margins,
    text: {
      width: width - margins.inner - margins.outer,
      height: height - margins.top - margins.bottom,
    },
    typeSize,
    leading: Math.round((typeSize * 1.27) / PIXEL) * PIXEL,
  };
}

const pt = (length: number) => `${length.toFixed(3)}pt`;

/** The lengths that style sheets may use. */
export function customProperties({ trim, margins, text, typeSize, leading }: Geometry): string {
  return Object.entries({
    'trim-width': trim.width,
    'trim-height': trim.height,
    bleed: BLEED,
    'margin-top': margins.top,
    'margin-bottom': margins.bottom,
    'margin-inner': margins.inner,
    'margin-outer': margins.outer,
    'text-width': text.width,
    'text-height': text.height,
    'type-size': typeSize,
    leading,
  })
    .map(([name, length]) => `--${name}:${pt(length)}`)
    .join(';');
}

/**
 * The only CSS that Paged.js reads. Its parser predates nesting and `:is()`, so the rest goes
 * straight to the browser.
 */
export function pageRules({ trim, margins }: Geometry): string {
  const { top, bottom, inner, outer } = margins;
  return `
    @page { size: ${pt(trim.width)} ${pt(trim.height)}; bleed: ${BLEED}pt; }
    @page :left {
      margin: ${[top, inner, bottom, outer].map(pt).join(' ')};
      @top-left { content: var(--running-head); }
      @bottom-left { content: var(--folio); }
    }
    @page :right {
      margin: ${[top, outer, bottom, inner].map(pt).join(' ')};
      @top-right { content: var(--running-head); }
      @bottom-right { content: var(--folio); }
    }
    @page full:left { margin: 0pt; }
    @page full:right { margin: 0pt; }`;
}
