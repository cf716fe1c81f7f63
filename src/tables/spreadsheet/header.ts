import type { Element } from 'hast';
import type { VFile } from 'vfile';
import { warn } from '../../markdown/report.ts';
import { flag } from '../../model/props.ts';
import { readKeys } from '../dice/keys.ts';
import { diceIn } from '../dice/mentions.ts';
import { vocabulary } from '../vocabulary.ts';
import type { SheetRow } from './records.ts';

/** Whether a sheet's first row names its columns. Where nothing tells, it does, with a warning. */
export function hasHeader(
  rows: SheetRow[],
  sheet: VFile,
  roller: Element,
  chapter: VFile,
): boolean {
  const [head = [], ...body] = rows.map(({ cells }) => cells);
  const told = flag.safeParse(roller.properties.header).data ?? guess(head, body, sheet.stem ?? '');
  if (told !== undefined) return told;
  const reason = `The first row of \`${sheet.path}\`, “${head.join(', ')}”, is taken for a header, and so never comes up. If it is a result, give this roller \`header="false"\`; if not, \`header="true"\`.`;
  warn(chapter, 'table-header', roller, reason, { subject: sheet.basename });
  return true;
}

const isFigure = (cell = '') => /^[-+\p{Sc}]?\d/u.test(cell);
const singular = (name: string) => name.toLowerCase().replace(/s$/, '');

function guess(head: string[], body: string[][], fileName: string): boolean | undefined {
  const [corner = ''] = head;
  if (readKeys([corner])[0]) return false;
  if (diceIn(corner)[0]?.dice === corner) return true;
  // Levels, or the faces of a second die, count up across a header.
  if (head.some((cell, at) => isFigure(cell) && Number(head[at + 1]) === Number(cell) + 1))
    return true;
  const isKeyed = readKeys(body.map(([key = '']) => key)).filter(Boolean).length > body.length / 2;
  const aboveFigures = head.filter((_, at) => body.every((row) => isFigure(row[at])));
  if (isKeyed || aboveFigures.length > 0) return isKeyed || !aboveFigures.every(isFigure);
  const names = (cell: string) =>
    vocabulary.columnName.test(cell) || singular(cell) === singular(fileName);
  return head.some(names) || undefined;
}
