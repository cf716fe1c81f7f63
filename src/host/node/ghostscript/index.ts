import type { Separator } from '../../../model/host.ts';
import { toCmyk } from './cmyk.ts';
import { measureInk } from './ink.ts';
import { ghostscriptProgram, hasGhostscript } from './run.ts';

export const separator = async (): Promise<Separator | string> =>
  (await hasGhostscript())
    ? { toCmyk, measureInk }
    : `CMYK needs Ghostscript, and \`${ghostscriptProgram()}\` would not run. Install it, set ROLLFOLD_GHOSTSCRIPT to its program, or set \`press.colour: rgb\`.`;
