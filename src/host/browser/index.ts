import type { Host } from '../../model/host.ts';
import { browserCache } from './cache.ts';
import type { DrawSvg } from './draw-svg.ts';
import { library } from './library.ts';
import { canvasCodec } from './pictures.ts';

export interface Tab {
  /** The address of the editor's own folder. */
  base: string;
  /** `drawSvg`, run by the page. */
  drawSvg: DrawSvg;
}

/** The host within a tab. It runs in a Web Worker, and runs none of a book's code. */
export const browserHost = ({ base, drawSvg }: Tab): Host => ({
  ...library(base, browserCache()),
  pictures: canvasCodec(drawSvg),
  separator: () =>
    Promise.resolve('Only the command line can make CMYK, since it takes Ghostscript.'),
});
