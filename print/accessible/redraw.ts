import type { Run } from './content.ts';
import { MOVE, multiply, written } from '../pdf-operations.ts';

/**
 * Draws a run's glyphs as shapes, and lays its text unseen from `left` to `right` at a size of
 * `size`, on the baseline `y`. Readers find words by where glyphs stand, and most ignore any other
 * hint, so this is the one way to join letters that are set apart. Lengths are in the run's text space.
 */
export function redraw(
  run: Run,
  to: { left: number; right: number; y: number; size: number },
): void {
  const { font, glyphs, operations, textMatrix } = run;
  const natural = glyphs.reduce((sum, { width }) => sum + width, 0) / run.size;
  if (!font.face || natural === 0 || operations.some(({ name }) => name === 'Tr')) return;

  const face = font.face();
  const scale = run.size / face.unitsPerEm;
  const shapes = glyphs.flatMap(({ code, x, y }) => {
    const path = pathOf(face.getGlyph(code).path.commands);
    const place = multiply([scale, 0, 0, scale, x, y], textMatrix);
    return path ? `q ${written(place)} cm ${path} f Q` : [];
  });
  const stretch = (100 * (to.right - to.left)) / (natural * to.size);
  const start = multiply([1, 0, 0, 1, to.left, to.y], textMatrix);

  for (const operation of operations) {
    const { name, operands } = operation;
    if (name === 'BT') operation.source = `${shapes.join('\n')}\nBT 3 Tr ${written([stretch])} Tz`;
    if (name === 'Tf') operation.source = `${operands.split(' ')[0]} ${written([to.size])} Tf`;
    if (name === 'Tm') operation.source = `${written(start)} Tm`;
    if (name === 'Td' || name === 'Tj') operation.source = operation.source.replace(MOVE, '');
    if (name === 'ET') operation.source = `0 Tr 100 Tz ${operation.source}`;
  }
}

function pathOf(commands: { command: string; args: number[] }[]): string {
  let [x, y] = [0, 0];
  return commands
    .map(({ command, args }) => {
      const [a = 0, b = 0, c = 0, d = 0] = args;
      // A PDF has only cubic curves.
      const cubic = [(x + 2 * a) / 3, (y + 2 * b) / 3, (c + 2 * a) / 3, (d + 2 * b) / 3, c, d];
      [x = x, y = y] = args.slice(-2);
      if (command === 'closePath') return 'h';
      const points = (command === 'quadraticCurveTo' ? cubic : args).map(Math.round);
      return `${points.join(' ')} ${{ moveTo: 'm', lineTo: 'l' }[command] ?? 'c'}`;
    })
    .join(' ');
}
