import type { Download } from '../../model/downloads.ts';
import type { Settings } from '../../model/settings/book.ts';
import { fill } from '../../words/fill.ts';

export type Sketch =
  | Download['sketch']
  | 'short-edge'
  | 'long-edge'
  | 'feed'
  | 'stack'
  | 'fold'
  | 'staple'
  | 'gather'
  | 'trim'
  | 'cut'
  | 'push'
  | 'crease-16'
  | 'tuck'
  | 'close';

export interface Step {
  title: string;
  text: string;
  sketch: Sketch;
}

const step = (sketch: Sketch, title: string, text: string): Step => ({ sketch, title, text });

/** How to make the zine that these settings impose. */
export function zineSteps({ zine, words }: Settings): Step[] {
  const print = zine.flip === 'short-edge' ? words.guidePrintShort : words.guidePrintLong;
  const feed = zine.backs === 'reversed' ? words.guideManualReversed : words.guideManualSame;
  const stack = zine.signature
    ? fill(words.guideStackSignatures, { count: zine.signature })
    : words.guideStackText;
  return [
    step('test', words.guideTest, words.guideTestText),
    step(zine.flip, words.guidePrint, print),
    ...(zine.duplex === 'manual' ? [step('feed', words.guideManual, feed)] : []),
    step('stack', words.guideStack, stack),
    step('fold', words.guideFold, words.guideFoldText),
    zine.signature
      ? step('gather', words.guideGather, words.guideGatherText)
      : step('staple', words.guideStaple, words.guideStapleText),
    step('trim', words.guideTrim, words.guideTrimText),
  ];
}

export const miniSteps = ({ words, print: { pages = 8 } }: Settings): Step[] => [
  ...(pages > 8
    ? [
        step('crease-16', words.guideCrease, words.guideCrease16Text),
        step('crease-16', words.guideCut, words.guideCut16Text),
        step('fold', words.guideFold, words.guidePush16Text),
      ]
    : [
        step('crease', words.guideCrease, words.guideCreaseText),
        step('cut', words.guideCut, words.guideCutText),
        step('push', words.guidePush, words.guidePushText),
      ]),
  step('zine', words.guideClose, pages > 8 ? words.guideClose16Text : words.guideCloseText),
];

export const pamphletSteps = ({ words, zine }: Settings): Step[] => [
  step(
    zine.flip,
    words.guidePrint,
    zine.flip === 'short-edge' ? words.guidePrintShort : words.guidePrintLong,
  ),
  step('tuck', words.guideTuck, words.guideTuckText),
  step('close', words.guideClose, words.guideCoverText),
];
