import type { VFile } from 'vfile';
import { formatOf } from '../../markdown/parse/index.ts';
import { surround, warn } from '../../markdown/report.ts';
import { highest, lowest } from '../dice/keys.ts';
import { runsOf, type Lookup } from '../shapes/lookup.ts';
import type { Candidate } from '../candidates.ts';
import type { Verdict } from './rules.ts';

/** Says how to settle a table that was left plain in doubt. */
export function reportDoubt(
  file: VFile,
  candidate: Candidate,
  judged: { lookup: Lookup; verdict: Verdict }[],
): void {
  const kind = candidate.node.tagName === 'table' ? 'table' : 'list';
  const roller = (props: string) =>
    formatOf(file) === 'mdx' ? `\`<Roller ${props}>\`` : `\`:::roller{${props}}\``;
  const { unfollowed } = judged.find(({ verdict }) => verdict.unfollowed)?.verdict ?? {};
  if (unfollowed) {
    const reason = `Rollfold can't follow how “${unfollowed}” is meant to pick a row, so this ${kind} is left plain. If notation can say it, give that, as in ${roller('dice="3d6kh1"')}; if not, put it in ${roller('off')}.`;
    warn(file, 'table-plain', candidate.node, reason, { cites: [unfollowed] });
    return;
  }
  if (candidate.roller) {
    warn(
      file,
      'table-plain',
      candidate.roller,
      `No die fits the keys of this ${kind}, so it doesn't roll. Name one, as in ${roller('dice="2d6"')}.`,
    );
    return;
  }
  for (const { lookup, verdict } of judged) {
    if (!verdict.doubt) continue;
    const [advice, off] = [roller(`dice="${verdict.doubt}"`), roller('off')];
    const reason =
      lookup.counted && candidate.node.tagName !== 'ol'
        ? `This ${kind} may be meant to roll, but is left plain for want of numbers. Give each row a key such as \`1-3\`; or, if all are equally likely, put it in ${advice}. To say that it doesn't roll, put it in ${off}.`
        : `This ${kind} ${guessAt(lookup, verdict.doubt)}, but is left plain: ${verdict.reason}. To roll it, put it in ${advice}; to say that it doesn't roll, in ${off}.`;
    const wrap = (title: string, props: string) =>
      formatOf(file) === 'mdx'
        ? surround(title, file, candidate.node, `<Roller ${props}>`, '</Roller>')
        : surround(title, file, candidate.node, `:::roller{${props}}`, ':::');
    const mends = [
      ...wrap(`Roll it on ${verdict.doubt}`, `dice="${verdict.doubt}"`),
      ...wrap('Leave it plain', 'off'),
    ];
    warn(file, 'table-plain', candidate.node, reason, { cites: [verdict.doubt], mends });
    return;
  }
}

function guessAt(lookup: Lookup, dice: string): string {
  if (lookup.faces) return 'may be meant for drawing a card';
  if (lookup.weighted) return 'may be giving the chances of its rows';
  const runs = runsOf(lookup);
  return `runs from ${lowest(runs)} to ${highest(runs)} and may be meant for \`${dice}\``;
}
