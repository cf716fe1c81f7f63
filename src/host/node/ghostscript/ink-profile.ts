const INKS = 4;
const SOLID = 255;

/** The lightness, out of 100, of solid black ink on paper. */
const BLACK = 18;

/** A black may be this far from neutral, in Lab. Lighter greys may be less, and from `MID` not at all. */
const CAST = 9;
const MID = 50;

/**
 * A copy of Ghostscript's CMYK profile that prints blacks and greys in black ink alone, so that line
 * art has no fringes, and asks for at most `limit` percent of ink. Ghostscript has no such settings,
 * and the profile holds for pictures, gradients and flat colour alike.
 */
export function pressProfile(profile: Buffer, limit: number): Buffer {
  const changed = Buffer.from(profile);
  for (const table of tablesToCmyk(changed)) {
    // ICC.1, `lut8Type`: a header, three input curves, a cube of colours, four output curves.
    const steps = changed.readUInt8(table + 10);
    const cube = table + 48 + 3 * 256;
    const curveAt = (start: number, index: number) =>
      changed.subarray(start + index * 256).subarray(0, 256);
    const curves = [0, 1, 2, 3].map((ink) => curveAt(cube + steps ** 3 * INKS, ink));

    for (let node = 0; node < steps ** 3; node++) {
      const at = cube + node * INKS;
      const [light = 0, a = 0, b = 0] = [0, 1, 2].map((axis) => {
        const step = Math.floor(node / steps ** (2 - axis)) % steps;
        return curveAt(table + 48, axis).findIndex(
          (value) => value >= (step * SOLID) / (steps - 1),
        );
      });
      const inks = curves.map((curve, ink) => curve.readUInt8(changed.readUInt8(at + ink)));
      const excess = sum(inks) - (limit / 100) * SOLID;
      const wanted =
        blackAlone(light / 2.55, Math.hypot(a - 128, b - 128)) ??
        (excess > 0 && removeInk(inks, excess));
      if (!wanted) continue;
      curves.forEach((curve, ink) => {
        changed[at + ink] = curve.findLastIndex((value) => value <= (wanted[ink] ?? 0));
      });
    }
  }
  return changed;
}

function blackAlone(lightness: number, chroma: number): number[] | undefined {
  const darkness = (MID - Math.max(lightness, BLACK)) / (MID - BLACK);
  if (chroma > Math.max(1.5, CAST * darkness)) return undefined;
  return [0, 0, 0, SOLID * Math.min(1, (100 - lightness) / (100 - BLACK))];
}

/** Offsets of the profile's 8-bit tables from Lab to CMYK. */
function tablesToCmyk(profile: Buffer): Set<number> {
  const tags = Array.from({ length: profile.readUInt32BE(128) }, (_, index) => 132 + 12 * index);
  return new Set(
    tags
      .filter((tag) => profile.toString('latin1', tag, tag + 3) === 'B2A')
      .map((tag) => profile.readUInt32BE(tag + 4))
      .filter((table) => profile.toString('latin1', table, table + 4) === 'mft1'),
  );
}

/** Black stands in for equal parts of the other three, which keeps shadows dark, as far as it can. */
function removeInk([cyan = 0, magenta = 0, yellow = 0, black = 0]: number[], excess: number) {
  const swapped = Math.min(excess / 2, cyan, magenta, yellow, SOLID - black);
  const colours = [cyan, magenta, yellow].map((ink) => ink - swapped);
  const kept = 1 - (excess - 2 * swapped) / sum(colours);
  return [...colours.map((ink) => ink * kept), black + swapped];
}

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
