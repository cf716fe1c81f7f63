import { epub } from './epub.ts';
import type { Output } from './output.ts';
import { pdf } from './pdf.ts';
import { press } from './press.ts';
import { site } from './site.ts';
import { spreads } from './spreads.ts';
import { zine } from './zine.ts';

/** In the order in which a build lists what it made. */
export const OUTPUTS: Output[] = [site, pdf, spreads, zine, press, epub];

export const DEFAULT_OUTPUTS = OUTPUTS.filter(({ byDefault }) => byDefault).map(({ name }) => name);
