import type { Element } from 'hast';
import type { VFile } from 'vfile';
import type { Overrides } from '../found.ts';
import { warn } from '../../markdown/report.ts';
import { totalsOf } from '../dice/fit.ts';
import { faultIn } from '../../engine/notation.ts';

const text = (prop: unknown) =>
  /^(string|number)$/.test(typeof prop) ? String(prop).trim() || undefined : undefined;

export function overridesOf(roller: Element, file: VFile): Overrides {
  const { off, dice, id, title, mode } = roller.properties;
  const overrides: Overrides = {
    off: Boolean(off),
    dice: text(dice)?.split(/,? or |, |,(?=\d*\p{L})/u),
    id: text(id),
    title: text(title),
  };
  if (mode === 'row' || mode === 'columns') overrides.mode = mode;

  const isSound = (each: string) => {
    const fault =
      faultIn(each) ?? (totalsOf(each).length === 0 && `“${each}” has too many totals for a table`);
    const reason = `${fault}. Mend this Roller's \`dice\`.`;
    if (fault) warn(file, 'dice-notation', roller, reason, { subject: each });
    return !fault;
  };
  if (!overrides.dice?.every(isSound)) delete overrides.dice;
  if (overrides.id && !/^[\p{L}\p{N}_-]+$/u.test(overrides.id)) {
    const mended = overrides.id.replace(/[^\p{L}\p{N}_-]+/gu, '-');
    const reason = `An id has only letters, digits, \`-\` and \`_\`, so \`${overrides.id}\` is read as \`${mended}\`. Write it that way.`;
    warn(file, 'table-id', roller, reason, { subject: overrides.id, instead: mended });
    overrides.id = mended;
  }
  return overrides;
}
