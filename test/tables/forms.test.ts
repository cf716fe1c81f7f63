import { describe, expect, test } from 'vitest';
import { keyed, list, table, tablesIn, upTo } from './support.ts';

const four = keyed(1, 2, 3, 4);
const d4 = 'd4: 1=a 2=b 3=c 4=d';

async function reads(text, ...expected) {
  const { sketches, messages } = await tablesIn(text);
  expect(sketches).toEqual(expected);
  expect(messages).toEqual([]);
}

describe('a die in the header', () => {
  test.each([
    'd4',
    '1d4',
    'D4',
    '**1D4**',
    '(d4)',
    'd4 Roll',
    'Roll (1d4)',
    'dice: 1d4',
    '`dice: 1d4`',
    'W4',
    '1k4',
    '1к4',
    'd4 Melee',
    'Level (d4)',
  ])('%s', (label) => reads(table(`${label}|Omen`, four), d4));

  test.each([
    ['d%', ['01-50', '51-00'], 'd100: 1..50=a 51..100=b'],
    ['dice: 1d%', ['1-99', '00'], 'd100: 1..99=a 100=b'],
    ['D00', ['01-50', '51-00'], 'd100: 1..50=a 51..100=b'],
    ['(2d8)', ['2-8', '9-16'], '2d8: 2..8=a 9..16=b'],
    ['2D', ['2-7', '8-12'], '2d6: 2..7=a 8..12=b'],
    ['d8 + d12', ['2-10', '11-20'], 'd8+d12: 2..10=a 11..20=b'],
    ['d4+1', ['2-3', '4-5'], 'd4+1: 2..3=a 4..5=b'],
    ['d66', ['11-16', '21-56', '61-66'], 'd66: 11..16=a 21..56=b 61..66=c'],
    ['d666', ['111-366', '411-666'], 'd666: 111..366=a 411..666=b'],
    ['d44', ['11-24', '31-44'], 'd4*10+d4: 11..24=a 31..44=b'],
    ['d22', ['1-1', '1-2', '2-1', '2-2'], 'd2*10+d2: 11=a 12=b 21=c 22=d'],
    ['d2, d2', ['1,1', '1,2', '2,1', '2,2'], 'd2*10+d2: 11=a 12=b 21=c 22=d'],
    ['2d6', ['11-36', '41-66'], 'd66: 11..36=a 41..66=b'],
    ['d6+', ['1-5', '6-8', '9'], 'd6+: 1..5=a 6..8=b 9=c'],
    ['d6+', ['2-3', '4-11', '12'], 'd6+: 2..3=a 4..11=b 12=c'],
    ['d6 + modifier', ['1-3', '4-6'], 'd6+: 1..3=a 4..6=b'],
    ['d6 + level', ['1-5', '6-9'], 'd6+: 1..5=a 6..9=b'],
    ['4dF', ['-4 - -1', '0', '+1 to +4'], '4dF: -4..-1=a 0=b 1..4=c'],
  ])('%s over %j', (label, keys, expected) => reads(table(`${label}|Omen`, keyed(keys)), expected));

  test('in row two, under an empty header', () => reads(table('|', '**d4**|**Omen**', four), d4));

  test('in row two, under a title', async () => {
    const rows = four.map((row) => `<tr><td>${row.replace('|', '<td>')}`).join('');
    const html = `<table><tr><th colspan=2>Omens<tr><th>d4<th>Omen${rows}</table>`;
    for (const text of [html, table('Omens|', 'd4|Omen', four)]) {
      await reads(text, d4);
      expect((await tablesIn(text)).tables[0]).toMatchObject({ title: 'Omens', columns: ['Omen'] });
    }
  });
});

describe('a die outside', () => {
  test.each([
    ['## Omens (d4)', ''],
    ['## What went wrong? Roll 1d4:', '#'],
    ['## Omens (d4)\n\n### By night', ''],
    ['## Omens\n\nRoll 1d4 on each of these.\n\n### By night', 'Roll'],
    ['Roll a d4.', 'Roll'],
    ['**Omens, d4**', ''],
    ['At dusk, roll 1d4.\n\nThe birds know more than they say, and say it all the time.', ''],
    ['Würfle 1W4:', 'Wurf'],
    ['Dobj 1d4-gyel:', 'Dobás'],
    ['## 前兆（1D4）', '出目'],
    ['Roll on the table below.', ''],
    ['When in doubt, roll on [Omens](#omens).\n\n## Omens', ''],
    ['', 'Roll'],
    ['', 'Die Score'],
  ])('%j, over the label %j', (above, label) =>
    reads(`${above}\n${table(`${label}|Omen`, four)}`, d4),
  );

  test.each([
    ['', ['01-50', '51-00'], 'd100: 1..50=a 51..100=b'],
    ['Heitto', ['01-50', '51-100'], 'd100: 1..50=a 51..100=b'],
    ['Kocka', ['11-36', '41-66'], 'd66: 11..36=a 41..66=b'],
    ['Roll', ['2-6', '7', '8-12'], '2d6: 2..6=a 7=b 8..12=c'],
  ])('is implied under %j by %j', (label, keys, expected) =>
    reads(table(`${label}|Omen`, keyed(keys)), expected),
  );

  test('is the one that fits', () =>
    reads(`Lose 1d6 days. Roll 1d8 for the hour and 1d4 here:\n${table('|', four)}`, d4));

  test('may take a modifier', () =>
    reads(
      `Roll 2d6 + Charm:\n${table('Result|', keyed('6-', '7-9', '10+'))}`,
      '2d6+: ..6=a 7..9=b 10..=c',
    ));
});

describe('keys', () => {
  test.each([
    '1-3',
    '1–3',
    '1—3',
    '1‒3',
    '1−3',
    '1--3',
    '1 - 3',
    '01-03',
    '**1**-**3**',
    '1 to 3',
    '1 à 3',
    '1..3',
    '1~3',
    '１～３',
    '1\u00a0–\u00a03',
    '1-3.',
    '1-3*',
    '1-3 (50%)',
    '(1-3)',
  ])('%s', (key) => reads(table('d6|', keyed(key, '4-6')), 'd6: 1..3=a 4..6=b'));

  test.each([
    ['d10', ['1-8', '9', '0'], 'd10: 1..8=a 9=b 10=c'],
    ['d10', ['1-8', '9-0'], 'd10: 1..8=a 9..10=b'],
    ['d10', ['0', '1-9'], 'd10: 10=a 1..9=b'],
    ['d100', ['00-09', '10-99'], 'd100: 1..9,100=a 10..99=b'],
    ['d1000', ['001-500', '501-000'], 'd1000: 1..500=a 501..1000=b'],
    ['d12', ['1-9', '10+'], 'd12: 1..9=a 10..=b'],
    ['d12', ['1-9', '10-12+'], 'd12: 1..9=a 10..=b'],
    ['2d6', ['2 or less', '3-11', '12 or more'], '2d6+: ..2=a 3..11=b 12..=c'],
    ['2d6', ['2 ou moins', '3-11', '12 ou plus'], '2d6+: ..2=a 3..11=b 12..=c'],
    ['2d6', ['bis 4', '5-9', 'ab 10'], '2d6: ..4=a 5..9=b 10..=c'],
    ['2d6', ['4以下', '5-9', '10以上'], '2d6: ..4=a 5..9=b 10..=c'],
    ['2d6', ['10+', '7-9', '6-'], '2d6: 10..=a 7..9=b ..6=c'],
    ['d6', ['<=1', '2-5', '>5'], 'd6+: ..1=a 2..5=b 6..=c'],
    ['d6', ['≤ 2', '3-4', '≥ 5'], 'd6: ..2=a 3..4=b 5..=c'],
    ['d6', ['1, 3, 5', '2 or 4', '6'], 'd6: 1,3,5=a 2,4=b 6=c'],
    ['d6', ['⚀⚁⚂', '⚃ ⚄ ⚅'], 'd6: 1,2,3=a 4,5,6=b'],
    ['d6+', ['-7 - -1', '0', '1-6'], 'd6+: -7..-1=a 0=b 1..6=c'],
    ['d6+', ['−7–−1', '0-6'], 'd6+: -7..-1=a 0..6=b'],
  ])('%s: %j', (die, keys, expected) => reads(table(`${die}|`, keyed(keys)), expected));

  test('may carry a footnote', () =>
    reads(`${table('d4|', keyed('1[^n]', 2, 3, 4))}\n[^n]: Rare.`, d4));
});

describe('shapes', () => {
  test.each([
    ['folded', table('d4|Omen|d4|Omen', '1|a|3|c', '2|b|4|d'), d4],
    ['folded, labelled once', table('d4|Omen||', '1|a|3|c', '2|b|4|d'), d4],
    ['folded along its rows', table('d4|Omen|d4|Omen', '1|a|2|b', '3|c|4|d'), d4],
    ['folded round a gutter', table('d4|Omen||d4|Omen', '1|a||3|c', '2|b||4|d'), d4],
    ['folded unevenly', table('d4|Omen|d4|Omen', '1|a|4|d', '2|b||', '3|c||'), d4],
    [
      'folded four ways',
      `d8:\n${table('|||||||', '1|a|3|c|5|e|7|g', '2|b|4|d|6|f|8|h')}`,
      'd8: 1=a 2=b 3=c 4=d 5=e 6=f 7=g 8=h',
    ],
    ['horizontal', table('d4|1|2|3|4', 'Omen|a|b|c|d'), d4],
    ['horizontal, unlabelled', `Roll d4:\n${table('|||', '1|2|3|4', 'a|b|c|d')}`, d4],
    ['horizontal and folded', table('d4|1|2', 'Omen|a|b', 'd4|3|4', 'Omen|c|d'), d4],
    ['keys on the right', table('Omen|d4', 'a|1', 'b|2', 'c|3', 'd|4'), d4],
    ['with its first row for a header', `Roll d4:\n${table(four)}`, d4],
    [
      'continued',
      `${table('d4|Omen', '1|a', '2|b')}\nMore:\n${table('d4|Omen', '3|c', '4|d')}`,
      d4,
    ],
    ['with its header repeated', table('d4|Omen', '1|a', '2|b', 'd4|Omen', '3|c', '4|d'), d4],
    ['with a blank row and an id', table('d4|Omen', four, '|', '^omens|'), d4],
    ['with a subheading', table('d4|Omen', '1|a', '2|b', '**Worse**|', '3|c', '4|d'), d4],
    ['with a row that no roll gives', table('d4|Omen', '—|z', four), d4],
    [
      'with a result that runs on',
      table('d2|Omen', '1|a', '|and more', '2|b'),
      'd2: 1=a and more 2=b',
    ],
    ['with several results', table('d2|Who|Cost', '1|a|2', '2|b|3'), 'd2: 1=a/2 2=b/3'],
    ['with numbers for results', table('d2||', '1|a|5', '2|b|6'), 'd2: 1=a/5 2=b/6'],
    ['with no keys', table('d4 omens', 'a', 'b', 'c', 'd'), d4],
    ['with keys in its cells', `## d4 omens\n${table('|', '1. a|3. c', '2. b|4. d')}`, d4],
    [
      'with spans',
      '<table><tr><th>d4<th>Who<th>Why<tr><td>1<td rowspan=2>a<td>x<tr><td>2<td>y<tr><td>3-4<td colspan=2>b<tr><td colspan=3>1 note</table>',
      'd4: 1=a/x 2=a/y 3..4=b/b',
    ],
    [
      'die then die',
      table('d4|d6|Omen', '1-2|-|a', '3|1-3|b', '|4-6|c', '4|1|d', '|2-6|e'),
      'd4*10+d6: 11..16,21..26=a 31..33=b 34..36=c 41=d 42..46=e',
    ],
    [
      'die then die, with a group’s name',
      table('d6|Kind|d6|Omen', '1-5|x|1-3|a', '||4-6|b', '6|y|1|c', '||2-6|d'),
      'd66: 11..13,21..23,31..33,41..43,51..53=x/a 14..16,24..26,34..36,44..46,54..56=x/b 61=y/c 62..66=y/d',
    ],
    [
      'one die down and one across',
      table('d2/d2|1|2', '1|a|b', '2|c|d'),
      'd2*10+d2: 11=a 12=b 21=c 22=d',
    ],
  ])('%s', (_, text, expected) => reads(text, expected));

  test.each([
    [
      'alternatives',
      table('d4 Day|d6 Night|Who', '1-3|1|a', '—|2-5|b', '4|6|c'),
      ['d4: 1..3=a 4=c', 'd6: 1=a 2..5=b 6=c'],
    ],
    [
      'alternatives that name no die',
      table('Minor|Major|Item', '01-80|—|a', '81-00|01-10|b', '—|11-00|c'),
      ['d100: 1..80=a 81..100=b', 'd100: 1..10=b 11..100=c'],
    ],
    [
      'alternatives on the right',
      table('Who|Day|Night', 'a|01-80|01-10', 'b|81-00|11-00'),
      ['d100: 1..80=a 81..100=b', 'd100: 1..10=a 11..100=b'],
    ],
    [
      'neighbours',
      table('d2|Who|d3|Why', '1|a|1|x', '2|b|2|y', '||3|z'),
      ['d2: 1=a 2=b', 'd3: 1=x 2=y 3=z'],
    ],
    [
      'neighbours with one die',
      table('d2|Who|d2|Why', '1|a|1|x', '2|b|2|y'),
      ['d2: 1=a 2=b', 'd2: 1=x 2=y'],
    ],
    [
      'one under another',
      table('d2|Who', '1|a', '2|b', 'd2|Why', '1|x', '2|y'),
      ['d2: 1=a 2=b', 'd2: 1=x 2=y'],
    ],
  ])('%s', (_, text, expected) => reads(text, ...expected));
});

describe('lists', () => {
  test.each([
    [`## 1d4 Omens\n${list(4)}`, d4],
    [`Roll a d4 to see what the birds do.\n${list(4)}`, d4],
    [`**Omens (d4)**\n${list(4)}`, d4],
    [`## Omens (d4)\n\n### By night\n${list(4)}`, d4],
    [`- Omens, d4:\n${list(4).replaceAll('\n', '\n  ')}`, d4],
    [`## d4\n${list(2)}\nAnd worse:\n\n3. c\n4. d`, d4],
    [`## 2d2 Omens\n${list(3, 2)}`, '2d2: 2=a 3=b 4=c'],
    [`\`dice: [[a#^omens]]\`\n${list(4)}\n^omens`, d4],
    ['Roll 1d6:\n\n- **1-3:** a\n- 4–5 – b\n- 6 c', 'd6: 1..3=a 4..5=b 6=c'],
  ])('%j', (text, expected) => reads(text, expected));
});

describe('look-alikes stay plain, without a word', () => {
  const scores = ['3|-3', '4-8|-1', '9-12|0', '13-17|+1', '18|+3'];
  test.each([
    ['levels', `Roll 1d20 to attack.\n${table('Level|Title', keyed(upTo(20)))}`],
    [
      'levels under a heading with a die',
      `## Fighter (d8)\n${table('Level|Title', keyed(upTo(8)))}`,
    ],
    [
      'levels in another language',
      `## Harcos\n\nA sebzés 1d4 és semmi más nem számít itt.\n${table('Szint|Cím', four)}`,
    ],
    ['levels across', `Roll a d4.\n${table('Level|1|2|3|4', 'Spells|a|b|c|d')}`],
    ['levels with hit dice', table('Level|HD (d4)|Title', '1|1|a', '2|2|b', '3|3|c', '4|4|d')],
    ['ranks', `Roll 1d4:\n${table('Rank|Title', four)}`],
    ['prices', table('Weapon|Damage|Price', 'Club|d4|1', 'Axe|d6|2', 'Sword|d8|3')],
    ['prices by damage die', table('d4|d6|d8', 'Club|Axe|Sword', '1|2|3')],
    ['a stat block', table('||', '1d4|12|30', 'Bite|AC|Move')],
    ['a stat block set down the page', table('|', '1d4|Bite', '1|HD', '12|AC', '30|Move')],
    ['a stat block with names', table('Damage|HD|AC|Morale', '1d4|1|2|7')],
    [
      'averages with their dice',
      table(
        'Size|Frail|Stout',
        'Tiny|2 (1d4)|5 (2d4)',
        'Small|3 (1d6)|10 (3d6)',
        'Large|5 (1d10)|27 (5d10)',
      ),
    ],
    ['stages', `Each stage lasts 1d4 days.\n${table('Stage|Sign', four)}`],
    ['levers', `A wrong lever deals 1d4 damage:\n${table('Lever|Effect', four)}`],
    ['numbered levers', `Roll to avoid 1d4 damage:\n${table('#|Lever', four)}`],
    ['scores', `Roll 3d6 for each:\n${table('Score|Modifier', scores)}`],
    [
      'scores under any name',
      `Roll 3d6 for each:\n${table('Might|Doors', keyed('3-8', '9-12', '13-18'))}`,
    ],
    ['scores under no name', `Roll 3d6 for each:\n${table('|', scores)}`],
    ['hit points', table('Hit Points|Effect', keyed('1-20', '21-50', '51-100'))],
    [
      'damage taken',
      `A d4 is the least weapon. Look this up by the damage taken:\n${table('|', four)}`,
    ],
    [
      'marks to beat',
      `Roll d100.\n${table('Odds|Yes if you roll', 'Likely|11+', 'Even|51+', 'Slim|91+')}`,
    ],
    ['hours', `Roll 1d4:\n${table('|', keyed('1 hour', '2 hours', '3 hours', '4 hours'))}`],
    ['a form to fill in', table('d4|Your omens', '1|', '2|', '3|', '4|')],
    ['steps', 'You need a d4:\n\n1. Roll for might.\n2. Roll for wit.\n3. Buy gear.\n4. Play.'],
    [
      'steps under a die',
      '## The d4 method\n\n1. Roll for might.\n2. Roll for wit.\n3. Roll for luck.\n4. Play.',
    ],
    ['steps after a die named in passing', `You need a d4.\n${list(4)}`],
    ['the parts of a round', `Each side rolls 1d4 for initiative.\n${list(4)}`],
    ['ages from 01', table('Age|Effect', keyed('01-20', '21-60', '61-100'))],
    ['steps that say so', `Take a d4 and follow these steps:\n${list(4)}`],
    ['a list after damage', `The trap deals 1d4 damage:\n${list(4)}`],
    ['a list of another size', `Roll 1d6:\n${list(4)}`],
    ['a list with no die', list(20)],
    ['a kit', 'Roll 1d4 for coins, and take:\n\n- 1 rope\n- 2 torches\n- 10 nails'],
    ['a kit that counts up', 'Roll 1d3 for coins, and take:\n\n- 1 rope\n- 2 torches\n- 3 nails'],
  ])('%s', (_, text) => reads(text));
});
