import { cjkFriendlyExtension } from 'micromark-extension-cjk-friendly';
import type { Processor } from 'unified';
import type { Dialect, DialectIf, SpanSyntax } from './reader/dialect.ts';
import { tag, text } from './reader/nodes.ts';

const LETTER = String.raw`[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}\p{scx=Hang}]`;
const hasLetter = new RegExp(LETTER, 'u');

const ruby = (starts: string, pattern: string): SpanSyntax => ({
  starts,
  pattern: new RegExp(pattern, 'uy'),
  read: ([, base = '', reading = '']) => {
    // `{沼守|ぬま|もり}` gives each letter its own reading.
    const readings = reading.split('|');
    const bases = readings.length === [...base].length ? [...base] : [base];
    const pairs = bases.flatMap((each, at) => [
      text(each),
      tag('rt', [text(bases.length > 1 ? (readings[at] ?? '') : readings.join(''))]),
    ]);
    return [tag('ruby', pairs)];
  },
});

/** CommonMark takes `**` beside full-width punctuation for plain asterisks. */
function remarkBoldBesidePunctuation(this: Processor) {
  (this.data().micromarkExtensions ??= []).push(cjkFriendlyExtension());
}

const dialect: Dialect = {
  spans: [
    ruby('{', String.raw`\{((?=[^{}|\n]*${LETTER})[^{}|\n]{1,40})\|([^{}\n]{1,80})\}`),
    // As Aozora Bunko and novel sites write it.
    ruby('｜', String.raw`｜([^｜《\n]{1,40})《([^》\n]{1,80})》`),
  ],
  remark: [remarkBoldBesidePunctuation],
};

/** Bold and ruby, in Chinese, Japanese and Korean. */
export const eastAsian: DialectIf = (source) => (hasLetter.test(source) ? dialect : undefined);
