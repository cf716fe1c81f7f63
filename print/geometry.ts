import { coversOf, type Format, hasFolios, pageCountOf, pageSizeOf } from '../src/model/format.ts';
import {
  type Margins,
  type PageRule,
  type PageStyle,
  pageStyle,
  type Setting,
} from '../src/model/page-style.ts';
import type { PrintSettings } from '../src/model/settings/print.ts';
import { BLEED } from './master.ts';
import { MM } from './sheets/paper.ts';

/** Chromium puts baselines on whole CSS pixels, so any other leading would be uneven. */
export const PIXEL = 0.75;
/** Margins give way rather than leave the text less than this share of the page, across or down. */
const LEAST_TEXT = 0.3;

/** A look's page style, with what the author has set laid over it and over both its bounds. */
export interface PageSetup extends PageStyle {
  /** In points. */
  trim: { width: number; height: number };
  /** The sizes between which a `:::page` may be set, whatever the book's own. */
  typeSizes: [least: number, most: number];
  /** The ways of starting a chapter that copy-fitting may choose from, the usual one first. */
  chapterStarts: PageStyle['chapterStart'][];
  /** Whether a chapter may run on after one that ends with a few lines, whatever `chapterStart` is. */
  mayRunOn: boolean;
  format: Format;
  pages: number | undefined;
  /** `pages` was set for the whole book, and this copy has parts cut. */
  mayBeShorter: boolean;
  pad: boolean;
  hasBackCover: boolean;
  /** A folio's wording, round `{page}`. Without it, pages have no numbers to refer to. */
  folio: string | undefined;
  heads: PrintSettings['heads'];
}

export function pageSetup(print: PrintSettings, rules: PageRule[], isCut = false): PageSetup {
  const { format } = print;
  const size = pageSizeOf(print);
  const { width, height } = size;
  const style = pageStyle(rules, size, print.columns, format);
  // The other formats' margins are too narrow for folios, so there they are a booklet's.
  const room = format !== 'booklet' && hasFolios(print) ? pageStyle(rules, size).least : undefined;
  const overlay = ({ typeSize, leading, margins }: Setting): Setting => ({
    typeSize: print.typeSize ?? typeSize,
    leading,
    margins: mapMargins((side) => print.margins[side] ?? room?.margins[side] ?? margins[side]),
  });
  const usual = overlay(style);
  const chapterStart = print.chapterStart ?? style.chapterStart;
  return {
    ...usual,
    least: overlay(style.least),
    most: overlay(style.most),
    columns: style.columns,
    chapterStart,
    trim: { width: width * MM, height: height * MM },
    typeSizes: [
      Math.min(usual.typeSize, style.least.typeSize),
      Math.max(usual.typeSize, style.most.typeSize),
    ],
    chapterStarts: print.chapterStart
      ? [chapterStart]
      : [...new Set([chapterStart, 'page', 'run-on'] as const)],
    mayRunOn: !print.chapterStart && chapterStart === 'page',
    format,
    pages: pageCountOf(print),
    mayBeShorter: isCut,
    pad: print.pad,
    hasBackCover: coversOf(print).back,
    folio:
      typeof print.folios === 'string' ? print.folios : hasFolios(print) ? '{page}' : undefined,
    heads: print.heads,
  };
}

export const mapMargins = (margin: (side: keyof Margins) => number): Margins => ({
  top: margin('top'),
  bottom: margin('bottom'),
  inner: margin('inner'),
  outer: margin('outer'),
});

/** The measurements of a page, all in points. */
export interface Geometry {
  trim: { width: number; height: number };
  margins: Margins;
  text: { width: number; height: number };
  typeSize: number;
  leading: number;
}

export function geometry(setup: PageSetup, setting: Setting = setup): Geometry {
  const { trim } = setup;
  const { typeSize, leading, margins: asked } = setting;
  const across = (trim.width * (1 - LEAST_TEXT)) / (asked.inner + asked.outer);
  const down = (trim.height * (1 - LEAST_TEXT)) / (asked.top + asked.bottom);
  const margins = mapMargins(
    (side) => asked[side] * Math.min(MM, side === 'top' || side === 'bottom' ? down : across),
  );
  return {
    trim,
    margins,
    text: {
      width: trim.width - margins.inner - margins.outer,
      height: trim.height - margins.top - margins.bottom,
    },
    typeSize,
    leading: Math.round((typeSize * leading) / PIXEL) * PIXEL,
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
 * straight to the browser: the margins too, which copy-fitting changes between layouts.
 */
export function pageRules({ trim }: PageSetup): string {
  return `
    @page { size: ${pt(trim.width)} ${pt(trim.height)}; bleed: ${BLEED}pt; }
    @page :left {
      @top-left { content: var(--running-head); }
      @bottom-left { content: var(--folio); }
    }
    @page :right {
      @top-right { content: var(--running-head); }
      @bottom-right { content: var(--folio); }
    }`;
}
