import { z } from 'zod';

/** In millimetres. */
export interface CardSize {
  width: number;
  height: number;
}

export const POKER: CardSize = { width: 63, height: 88 };

const NAMED = new Map([
  ['poker', POKER],
  ['bridge', { width: 57, height: 88 }],
  ['tarot', { width: 70, height: 120 }],
  ['mini', { width: 44, height: 67 }],
]);
const UNITS = new Map([
  ['mm', 1],
  ['cm', 10],
  ['in', 25.4],
]);
const WRITTEN = /^([\d.]+)\s*(?:mm|cm|in)?\s*[x×]\s*([\d.]+)\s*(mm|cm|in)$/;

function read(written: string): CardSize | undefined {
  const size = written.trim().toLowerCase().replaceAll(',', '.');
  const [, width, height, unit = ''] = WRITTEN.exec(size) ?? [];
  const scale = UNITS.get(unit);
  return scale ? { width: Number(width) * scale, height: Number(height) * scale } : NAMED.get(size);
}

/** The largest fits both A4 and Letter, with room for cut marks. */
export const cardSize = z
  .string()
  .transform(read)
  .pipe(z.object({ width: z.number().min(25).max(195), height: z.number().min(25).max(265) }))
  .describe(
    'a size such as `63x88mm`, `2.5x3.5in`, `poker`, `bridge`, `tarot` or `mini`, from 25 mm up to 195 × 265 mm',
  );
