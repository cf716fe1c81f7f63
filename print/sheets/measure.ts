import type { Separator } from '../../src/model/host.ts';
import { loadPdf } from '../pdf-objects.ts';
import type { Box } from './paper.ts';
import { type PageContents, inspectPage } from './page-contents.ts';
import { type Nearest, nearestText } from './text-margins.ts';

export interface MeasuredPage extends PageContents {
  /** Its number in the interior file, counted from 1; `undefined` for the cover. */
  number: number | undefined;
  trim: Box;
  bleed: Box;
  media: Box;
  nearest: Nearest | undefined;
  /** The heaviest spot, in percent; only in CMYK. */
  ink: number | undefined;
  /** It had text, which conversion has turned into a picture. */
  flattened: boolean;
}

export interface PressFile {
  rgb: Uint8Array;
  cmyk?: Uint8Array | undefined;
}

/**
 * Reads a press file back. Pictures and margins are read from before conversion, which would hide a
 * coarse picture or a stray word in a flattened page. `coverPanel` is the width of one cover.
 */
export async function measure(
  { rgb, cmyk }: PressFile,
  separator?: Separator,
  coverPanel?: number,
) {
  const load = async (pdf: Uint8Array) => (await loadPdf(pdf)).getPages();
  const before = await load(rgb);
  const after = cmyk ? await load(cmyk) : before;
  const panels = before.map((page) => {
    const trim = page.getTrimBox();
    const width = coverPanel;
    return width ? [0, trim.width - width].map((x) => ({ ...trim, x: trim.x + x, width })) : [trim];
  });
  const nearest = await nearestText(rgb, panels);
  const ink = cmyk && (await separator?.measureInk(cmyk, after.length));
  const contents = before.map(inspectPage);

  return after.map((page, index): MeasuredPage => {
    const laidOut = contents[index];
    const final = cmyk || !laidOut ? inspectPage(page) : laidOut;
    return {
      ...final,
      resolutions: (laidOut ?? final).resolutions,
      number: coverPanel ? undefined : index + 1,
      trim: page.getTrimBox(),
      bleed: page.getBleedBox(),
      media: page.getMediaBox(),
      nearest: nearest[index],
      ink: ink?.[index],
      flattened: nearest[index] !== undefined && final.textColours.length === 0,
    };
  });
}
