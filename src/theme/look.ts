import { sha256Of } from '../model/digest.ts';
import type { Look } from '../model/look.ts';
import type { FoundDesign } from './design.ts';
import { type Chosen, completePalette, isDark } from './palette.ts';

const SEEDS = 8;

/** A number from 0 up to 1 that is always the same for this book and purpose. */
function seed(book: string, purpose: string | number): number {
  return (parseInt(sha256Of(`${book}\n${purpose}`).slice(0, 8), 16) % 1000) / 1000;
}

/** Lays each design over those before it: the base, the themes, then the book's, then the edition's. */
export function mergeDesigns(theme: string, designs: FoundDesign[], bookId: string): Look {
  const last = <Key extends keyof FoundDesign>(key: Key) =>
    designs.findLast((design) => design[key] !== undefined)?.[key];
  const all = <Value>(pick: (design: FoundDesign) => Record<string, Value>) =>
    Object.fromEntries(designs.flatMap((design) => Object.entries(pick(design))));

  const ornaments: Look['ornaments'] = {};
  for (const [name, choices] of Object.entries(all((design) => design.ornaments))) {
    const chosen = choices[Math.floor(seed(bookId, name) * choices.length)];
    if (chosen) ornaments[name] = chosen;
  }
  const palette = mergePalettes(designs);
  const paper = last('paper');
  const isBare = !paper || (!paper.texture && palette.light.paper === '#ffffff');

  return {
    theme,
    palette,
    fonts: all((design) => design.fonts),
    ornaments,
    style: designs.flatMap(({ style }) => style),
    page: designs.flatMap(({ page = [] }) => page),
    paper: isBare ? undefined : { texture: paper.texture },
    bleed: last('bleed') ?? !ornaments.border,
    ragged: last('ragged') ?? false,
    dropCaps: last('dropCaps') ?? true,
    runningHeads: last('runningHeads'),
    exactAccent: last('exactAccent') ?? false,
    manner: last('manner') ?? 'woodcut',
    titleIcons: last('titleIcons'),
    seeds: Array.from({ length: SEEDS }, (_, index) => seed(bookId, index)),
    credits: designs.flatMap(({ credit }) => credit || []),
  };
}

/** A colour that was chosen to suit an accent or a paper goes when that is replaced. */
function mergePalettes(designs: FoundDesign[]) {
  let light: Chosen = {};
  let dark: Chosen = {};
  for (const { palette, paper } of designs) {
    const given = { ...(paper?.colour && { paper: paper.colour }), ...palette?.light };
    if (given.accent) {
      light.onAccent = dark.accent = dark.onAccent = undefined;
    }
    if (given.cover) light.onCover = undefined;
    if (given.paper) light.tint = undefined;
    if (given.paper && isDark(given.paper) !== isDark(light.paper ?? 'white')) {
      light.ink = light.muted = light.rule = undefined;
    }
    light = { ...light, ...given };
    dark = { ...dark, ...palette?.dark };
  }
  return completePalette(light, dark);
}
