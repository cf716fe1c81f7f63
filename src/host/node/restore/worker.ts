import { rgb } from 'culori';
import type { Restoration } from '../../../model/host.ts';
import { flatten, recolour, underpainting } from './fills.ts';
import { clearness, redraw } from './line.ts';
import { erase, fieldsAt, redFields } from './masks.ts';
import { overprint, type Restored, THRESHOLD } from './overprint.ts';
import { clamp, open, type Plane, plane } from './plane.ts';

export interface Task {
  scan: Plane;
  restoration: Restoration;
}

function bytesOf(colour: string): number[] {
  const { r = 0, g = 0, b = 0 } = rgb(colour) ?? {};
  return [r * 255, g * 255, b * 255];
}

/**
 * Enlarges a small scan of inked, flat-coloured art. The line is separated from the fills, and each
 * is enlarged in the way that suits it: the line is cut to a smooth edge, and the fills are evened.
 * `line` keeps only the ink, with the accent as a second ink.
 */
export default async function restoreScan({ scan, restoration }: Task): Promise<Restored> {
  const { kind, width, height, colours, accent } = restoration;
  erase(scan, restoration.erase ?? []);
  const scale = width / scan.width;
  const enlarge = (small: Plane) => open(small).resize(width, height, { fit: 'fill' });
  const smooth = async (small: Plane, sigma: number) =>
    plane(enlarge(await plane(open(small).blur({ sigma, minAmplitude: 0.05 }))));

  const rough = underpainting(scan);
  const clear = clearness(scan, rough);
  const fills = flatten(await plane(open(rough).median(3)), clear);
  const [{ data: line }, under, cleared] = await Promise.all([
    redraw(clear).then((drawn) => smooth(drawn, 0.8)),
    kind === 'line'
      ? smooth(accent ? fieldsAt(accent, fills, clear) : redFields(fills, clear), 0.7)
      : plane(enlarge(recolour(fills))),
    restoration.clear && smooth(fieldsAt(restoration.clear, fills, clear), 0.6),
  ]);

  // About a pixel and a half of anti-aliasing, whatever the enlargement.
  const edge = Float32Array.from({ length: 256 }, (_, value) =>
    clamp(0.5 + ((value - THRESHOLD) * scale) / 200),
  );
  const inks = {
    black: bytesOf(kind === 'line' ? colours.ink : '#1b1716'),
    second: bytesOf(colours.accent),
    white: bytesOf(colours.paper),
  };
  return overprint({ line, under, cleared: cleared?.data }, edge, inks);
}
