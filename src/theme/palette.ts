import { clampChroma, formatHex, interpolate, oklch, wcagContrast } from 'culori';
import type { Colours, Palette } from '../model/palette.ts';

export type Chosen = { [Name in keyof Colours]?: string | undefined };

/** WCAG AA for text. */
const CONTRAST = 4.5;

const hex = (colour: string): string => formatHex(colour.trim()) ?? colour;
const mix = (from: string, to: string, share: number) =>
  formatHex(interpolate([from, to], 'oklab')(share));

export const isDark = (colour: string): boolean =>
  wcagContrast(hex(colour), '#000') <= wcagContrast(hex(colour), '#fff');

/** The nearest colour of the same hue that can be read on each of `grounds`. */
function legible(colour: string, ground: string, ...others: string[]): string {
  const start = oklch(hex(colour));
  if (!start) return colour;
  const step = isDark(ground) ? 0.005 : -0.005;
  let found = hex(colour);
  for (let l = start.l + step; l >= 0 && l <= 1; l += step) {
    if ([ground, ...others].every((under) => wcagContrast(found, under) >= CONTRAST)) return found;
    found = formatHex(clampChroma({ ...start, l }, 'oklch'));
  }
  return step < 0 ? '#000000' : '#ffffff';
}

function complete(
  chosen: Chosen,
  base: { paper: string; ink: string; accent: string },
  vivid: string,
): Colours {
  const paper = hex(chosen.paper ?? base.paper);
  const hue = hex(chosen.accent ?? base.accent);
  const tint = hex(chosen.tint ?? mix(paper, hue, 0.08));
  const text = (colour: string) => legible(colour, paper, tint);
  const ink = text(chosen.ink ?? base.ink);
  const accent = text(hue);
  const cover = hex(chosen.cover ?? hue);
  const plain = wcagContrast(cover, '#fbf5e6') > wcagContrast(cover, '#1c1815');
  return {
    paper,
    ink,
    muted: text(chosen.muted ?? mix(ink, paper, 0.32)),
    rule: hex(chosen.rule ?? mix(ink, paper, 0.66)),
    tint,
    accent,
    onAccent: legible(chosen.onAccent ?? paper, accent),
    accent2: text(chosen.accent2 ?? mix(accent, ink, 0.55)),
    cover,
    vivid,
    onVivid: legible(isDark(vivid) ? '#ffffff' : '#1c1815', vivid),
    onCover: legible(chosen.onCover ?? (plain ? '#fbf5e6' : '#1c1815'), cover),
  };
}

/** Derives the colours that were not chosen, and makes those of text legible. */
export function completePalette(light: Chosen = {}, dark: Chosen = {}): Palette {
  const accent = light.accent ?? '#8c2318';
  const ink = isDark(light.paper ?? 'white') ? '#ece4d6' : '#1c1815';
  const day = complete(light, { paper: '#ffffff', ink, accent }, hex(accent));
  const night = complete(
    {
      accent2: light.accent2,
      cover: day.cover,
      onCover: dark.cover ? undefined : day.onCover,
      ...dark,
    },
    { paper: '#191614', ink: '#ece4d6', accent: mix(hex(accent), '#ffffff', 0.3) },
    day.vivid,
  );
  return { light: day, dark: night };
}
