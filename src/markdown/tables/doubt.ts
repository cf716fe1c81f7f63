import type { VFile } from 'vfile';
import { formatOf } from '../parse.ts';
import { warn } from '../report.ts';
import { highest, lowest } from './keys.ts';
import { runsOf, type Strip } from './strip.ts';
import type { Candidate } from './candidates.ts';
import type { Verdict } from './verdict.ts';

/** Says how to settle a table that was left plain in doubt. */
export function reportDoubt(
  file: VFile,
  candidate: Candidate,
  judged: { strip: Strip; verdict: Verdict }[],
): void {
  const kind = candidate.node.tagName === 'table' ? 'table' : 'list';
  const roller = (props: string) =>
    formatOf(file) === 'mdx' ? `\`<Roller ${props}>\`` : `\`:::roller{${props}}\``;
  if (candidate.roller) {
    warn(
      file,
      'table-plain',
      candidate.roller,
      `No die fits the keys of this ${kind}, so it doesn't roll. Name one, as in ${roller('dice="2d6"')}.`,
    );
    return;
  }
  for (const { strip, verdict } of judged) {
    if (verdict.rolls || !verdict.doubt) continue;
    const runs = runsOf(strip);
    const guess = strip.faces
      ? 'may be meant for drawing a card'
      : strip.weighted
        ? 'may be giving the chances of its rows'
        : `runs from ${lowest(runs)} to ${highest(runs)} and may be meant for \`${verdict.doubt}\``;
    const reason = `This ${kind} ${guess}, but is left plain. To roll it, put it in ${roller(`dice="${verdict.doubt}"`)}; to say that it doesn't roll, in ${roller('off')}.`;
    warn(file, 'table-plain', candidate.node, reason);
    return;
  }
}
