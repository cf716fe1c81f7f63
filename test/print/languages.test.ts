import { toString } from 'hast-util-to-string';
import { h } from 'hastscript';
import { expect, test } from 'vitest';
import { hyphenate } from '../../print/copy/hyphens.ts';
import { nodeHost } from '../../src/host/node/index.ts';
import { direction } from '../../src/words/direction.ts';

test.for([
  ['rtl', ['he', 'ar-EG', 'fa', 'ckb', 'dv', 'yi', 'syr', 'ks', 'pa-Arab', 'az-Arab', 'ff-Adlm']],
  ['ltr', ['en', 'pa', 'sd-Deva', 'ar-Latn', 'ug-Cyrl', 'ja', 'tok']],
])('the script says which languages read %s', ([expected, languages]) => {
  expect(languages.filter((language) => direction(language) !== expected)).toEqual([]);
});

test.for([
  ['en-US', 'knowl-edge'],
  ['en', 'knowl-edge'],
  ['en-GB', 'know-ledge'],
  ['en-AU', 'know-ledge'],
  ['en-NZ', 'know-ledge'],
  ['sr-Latn', 'pu-sto-lo-vina'],
  ['sr-Latn-RS', 'pu-sto-lo-vina'],
  ['sr', 'пу-сто-ло-вина'],
])('%s divides %s', ([language, divided]) => {
  const block = h('div', divided.replaceAll('-', ''));
  hyphenate(block, language, nodeHost.hyphenation);
  expect(toString(block).replaceAll('\u00ad', '-')).toBe(divided);
});
