// Plays every tool of Death & Taxes, on the site that `test/site/bundled.test.ts` builds.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readers } from '../kit/reader.ts';
import { violations } from '../site/axe.ts';
import { checkout } from '../support/book.ts';

const KEY = 'rollfold:death-and-taxes:tools';
const sample = readFileSync(
  path.join(checkout, 'test/released/formats/tools-v1/death-and-taxes-tools.json'),
  'utf8',
);
const { data: played } = JSON.parse(sample);
const stored = (page) => page.evaluate((key) => JSON.parse(localStorage[key]).data, KEY);

const MARKUP = '<img src=x>"&amp;';

export async function tools(dir) {
  const reader = await readers(dir);
  /** A reader who has played before, as the cleric Maud Mortmain. */
  const maud = () => reader({ saved: { [KEY]: sample } });
  const having = (data) => reader({ saved: { [KEY]: JSON.stringify({ version: 1, data }) } });
  const open = async (slug, name) => (await reader()).visit(slug, name);

  describe('the hero', () => {
    test('is rolled in one click, and fills the pack, the duel and the gate', async () => {
      const { visit } = await reader();
      const hero = await visit('hero');
      await hero.enter({ name: MARKUP, calling: 'Fighter' });
      await hero.press('Roll a hero');
      const strength = parseInt((await hero.texts('.facts dd'))[0]);
      const [first, second, third] = (await hero.texts('.facts .tool-die')).map(Number);
      expect(first + second + third).toBe(strength);
      expect(await hero.texts('.verdict strong')).toEqual([MARKUP]);
      const slots = await hero.texts('.grid > *');
      expect(slots.slice(0, 5)).toEqual(['Sword', 'Sword', 'Mail', 'Mail', 'Shield']);

      const pack = await visit('pack');
      expect(await pack.verdict()).toContain(`10 of ${strength} slots`);
      expect(await pack.texts('.grid > *')).toEqual(slots);
      expect(await (await visit('duels')).texts('.sides > p')).toContainEqual(
        expect.stringContaining(MARKUP),
      );
      const gate = await visit('taxes');
      expect(await gate.verdict()).toContain('You owe 26 gp 7 sp');
      await gate.press('Ride up to a new gate');
      expect(await gate.texts('[name=who] :checked')).toEqual([`${MARKUP}, with the party`]);
    });

    test('can be had back after one roll too many', async () => {
      const { page, visit } = await maud();
      await (await visit('hero')).press('Roll a hero');
      expect(await (await visit('pack')).text()).not.toContain('Maud Mortmain');
      const hero = await visit('hero');
      await hero.doubleTap('Go back to Maud Mortmain');
      expect(await hero.verdict()).toBe('Maud Mortmain Lawful cleric of the first level');
      expect(await stored(page)).toMatchObject(played);
    });

    test('is one person on the sheet, in the pack, in a duel and at the gate', async () => {
      const { visit } = await maud();
      let hero = await visit('hero');
      expect(await hero.text()).toMatch(
        /Attack −1 .* Fortitude 15\+ .* 10 of 9 Burdened.* bagpipes 1, riding 2/,
      );
      await hero.enter({ rename: 'Maud the Less', level: 3 });
      const pack = await visit('pack');
      await pack.unfold();
      expect(await pack.field('casterLevel').inputValue()).toBe('3');
      await pack.enter({ strength: 16, ware: 'Copper pieces' });
      await pack.press('Add');
      await pack.enter({ 'count:11': 500 });

      hero = await visit('hero');
      expect(await hero.text()).toMatch(/third level Strength 16 .* Attack \+4 .* 11 gp, 500 cp/);
      const duel = await visit('duels', 'duel');
      expect(await duel.field('you-attack').inputValue()).toBe('4');
      expect(await duel.text()).toContain('Maud the Less');
      const gate = await visit('taxes');
      await gate.enter({ who: 'alone' });
      expect([await gate.field('gp').inputValue(), await gate.field('cp').inputValue()]).toEqual([
        '11',
        '500',
      ]);
    });

    test('prepares only their own class’s spells, a slot a day', async () => {
      const pack = await (await maud()).visit('pack');
      await pack.unfold();
      expect((await pack.texts('[name=spell] option')).join()).not.toContain('magic-user');
      expect(await pack.text()).toContain('To make room, drop a spell from the pack: Purify.');
      await pack.press('Cast Purify (a block of salt)');
      await pack.press('Prepare');
      expect(await pack.texts('.field-message')).toEqual([expect.stringContaining('are spent')]);
      await pack.press('A new day');
      await pack.press('Prepare');
      expect(await pack.texts('.grid .marked')).toEqual(['Mend']);

      const fighter = await having({ hero: { ...played.hero, calling: 'Fighter', spells: [] } });
      const other = await fighter.visit('pack');
      await other.unfold();
      expect(await other.text()).toContain('is a fighter, and casts no spells');
    });

    test('who is a Chaotic cleric prepares spells reversed, and is refused once', async () => {
      const pack = await (
        await having({ hero: { ...played.hero, side: 'Chaotic' } })
      ).visit('pack');
      await pack.unfold();
      expect(await pack.texts('[name=spell] :checked')).toEqual(['Mend, reversed (cleric 1)']);
      await pack.press('Prepare');
      await pack.press('Prepare');
      expect(await pack.texts('.grid .marked')).toEqual(['Purify, reversed']);
      expect((await pack.text()).match(/No level 1 slot is free/g)).toHaveLength(1);
    });

    test('copies a spell into the book, and its long name stays whole', async () => {
      const hero = { ...played.hero, calling: 'Magic-user', spells: ['Light', 'Sleep'], level: 2 };
      const pack = await (await having({ hero })).visit('pack');
      await pack.unfold();
      await pack.enter({ spell: 'Ventriloquism' });
      await pack.press('Prepare');
      expect(await pack.texts('.field-message')).toEqual([
        expect.stringContaining('not in your book'),
      ]);
      await pack.press('Copy it in');
      await pack.press('Prepare');
      const lines = await pack.root.locator('.grid span span, .list p').evaluateAll((labels) =>
        labels
          .filter((label) => label.textContent.includes('Ventriloquism'))
          .map(({ firstChild }) => {
            const range = new Range();
            range.selectNode(firstChild);
            return new Set([...range.getClientRects()].map(({ top }) => top)).size;
          }),
      );
      expect(lines).toEqual([1, 1]);
    });

    test('keeps a thief’s skills by working', async () => {
      const hero = { ...played.hero, calling: 'Thief', spells: [], skills: ['locks'] };
      const plan = await (await having({ hero })).visit('practice');
      await plan.enter({ 'hours:0': 0 });
      await plan.press('Practise a week');
      expect(await plan.texts('.card b')).toEqual(['Locks 3']);
      await plan.enter({ working: false });
      await plan.press('Practise a week');
      expect(await plan.texts('.card b')).toEqual(['Locks 2']);
    });

    test('earns XP for going unarmoured', async () => {
      const tool = await open('fighter');
      await tool.enter({ plus: 1 });
      expect(await tool.verdict()).toBe('1,050 XP');
      await tool.enter({ calling: 'Thief', dress: 'naked', plus: 0 });
      expect(await tool.verdict()).toBe('1,100 XP');
    });

    test('pays for healing by alignment', async () => {
      const tool = await open('cleric');
      expect(await tool.verdict()).toContain('Healing costs 50 gp');
      await tool.enter({ side: 'Chaotic', haul: 33.5 });
      expect(await tool.verdict()).toContain('Healing costs 16 gp 7 sp 5 cp');
      expect(await tool.text()).toContain('Poison and treachery allowed');
    });
  });

  test('a version 1 export opens in every tool that saves', async () => {
    const { visit, notice } = await reader();
    const hero = await visit('hero');
    await hero.upload(sample);
    await expect.poll(hero.text).toContain('Hit points 1 2 −1 Armour class 11');
    expect(await notice.textContent()).toContain('imported');
    for (const [slug, words] of Object.entries({
      pack: '10 of 9 slots Burdened',
      practice: 'Points free 127 of 130 Hours planned 50 of 56 Weeks 2',
      afflictions: 'Suspicion Day 2, with 6 of 8 points left',
      taxes: 'Pinchbeck under Edge The collector is a commoner, Neutral and Evil',
      events: 'Much Owing People 300 Morale −1 Stores, gp 443 Shortfall 57 gp',
    })) {
      expect(await (await visit(slug)).text()).toContain(words);
    }
  });

  describe('the pack', () => {
    test('takes gear and spells in one list, and survives a reload', async () => {
      const { visit } = await reader();
      let pack = await visit('pack');
      expect(await pack.verdict()).toContain('10 of 12 slots');
      await pack.unfold();
      await pack.enter({ inTown: false });
      await pack.press('Prepare');
      expect(await pack.texts('.field-message')).toEqual(['Nothing can be prepared in the wild.']);
      await pack.enter({ inTown: true });
      await pack.press('Prepare');
      await pack.press('Prepare');
      expect(await pack.texts('.field-message')).toEqual([
        expect.stringContaining('No level 1 slot is free'),
      ]);
      expect(await pack.texts('.grid .marked')).toEqual(['Light']);
      await pack.press('Cast Light (a kilo of incense)');
      await pack.enter({ thing: MARKUP, kind: 'furniture' });
      await pack.press('Stow it');

      pack = await visit('pack');
      expect(await pack.verdict()).toContain('15 of 12 slots Burdened');
      expect(await pack.texts('.grid .over')).toHaveLength(3);
      expect(await pack.texts('.list p')).toContain(`${MARKUP} 4 slots`);
      expect(await pack.root.getByRole('button', { name: /^Cast/ }).count()).toBe(0);
    });

    test('moves, drops and puts back', async () => {
      const { visit, notice } = await reader();
      const pack = await visit('pack');
      await pack.enter({ 'place:1': 'pack', 'count:3': 90 });
      expect(await pack.verdict()).toContain('10 of 12');
      await pack.enter({ 'count:2': '' });
      await pack.press('Drop Sword');
      expect(await pack.verdict()).toContain('8 of 12');
      expect(await pack.field('count:2').inputValue()).toBe('90');
      await notice.getByRole('button', { name: 'Undo' }).click();
      expect(await pack.verdict()).toContain('10 of 12');
    });

    test('that was saved for an earlier hero opens as it was', async () => {
      const hero = { ...played.hero, id: 1, name: 'Noll', calling: 'Thief', spells: [] };
      const { visit } = await having({ ...played, hero });
      const pack = await visit('pack');
      expect(await pack.texts('.grid > *')).toContain('Purify');
      await pack.press('Pack for Noll instead');
      expect(await pack.texts('.grid > *')).toContain('Thieves’ tools');
    });
  });

  test('the planner keeps several skills under one budget', async () => {
    const plan = await open('practice');
    await plan.unfold();
    await plan.enter({ intelligence: 5, 'hours:1': 0, skill: MARKUP, level: 49 });
    await plan.press('Take it up');
    await plan.enter({ level: 1 });
    await plan.press('Take it up');
    expect(await plan.texts('.card b')).toEqual(['Bagpipes 0', 'Riding 2', `${MARKUP} 1`]);
    expect(await plan.text()).toContain('5 in 6 to gain a level');
    await plan.enter({ budget: 40 });
    await plan.press('Practise a week');
    expect(await plan.texts('.field-message')).toEqual(['Too few for the 43 planned.']);
    await plan.enter({ budget: 43, fee: 3, difficulty: 20 });
    await plan.press('Practise a week');
    expect(await plan.verdict()).toMatch(/riding down to 1/i);
    expect(await plan.text()).toContain('Weeks 1 3 gp paid');
    await plan.press('Try riding');
    expect(await plan.text()).toMatch(/Failure .* Hopeless/);
  });

  test('the countdown steps through a doom, and then a disease', async () => {
    const doom = await open('afflictions');
    expect(await doom.verdict()).toContain('The cure is 7–8 days off');
    const stages = [];
    for (let day = 1; day <= 10; day++) {
      await doom.press('A day passes');
      stages.push((await doom.verdict())[0]);
    }
    expect(stages.join('')).toBe('USSSGGGCCT');
    await doom.press('Step back');
    await doom.press('Cure');
    expect(await doom.texts('[aria-current]')).toEqual(['9']);
    expect(await doom.verdict()).toContain('Cured');

    await doom.unfold();
    await doom.enter({ kind: 'disease', fortitude: 1 });
    await doom.press('Begin');
    await doom.press('A day passes');
    await doom.press('A day passes');
    expect(await doom.verdict()).toContain('Recovered Day 2');
  });

  describe('the fight', () => {
    test('a duel is fought round by round, with odds that follow the figures', async () => {
      const duel = await (await maud()).visit('duels', 'duel');
      const chance = async () => Number(/about (\d+)%/.exec(await duel.text())[1]);
      expect(await duel.field('you-armour').inputValue()).toBe('3');
      // Her rival is her equal, but for her load.
      expect(await chance()).toBeLessThan(49);
      await duel.enter({ foe: { label: 'Dragon' }, foes: '3' });
      expect(await duel.field('foe-hide').inputValue()).toBe('8');
      expect(await chance()).toBeLessThan(2);
      await duel.enter({ target: '2' });
      await duel.press('Fight a round');
      expect((await duel.texts('.card .sides'))[0]).toMatch(
        /^Maud Mortmain \d+ \+0 = .*Dragon 2 \d+ \+16 =/,
      );
      await duel.press('To the end');
      expect(await duel.verdict()).toMatch(/^You are killed in round \d/);
      await duel.press('Demand a rematch');
      expect(await duel.verdict()).toBe('');
    });

    test.each([
      ['You yield', 'You yield in round 1'],
      ['Your foe yields', 'You win in round 1'],
    ])('a duel can end with "%s"', async (button, ending) => {
      const duel = await open('duels', 'duel');
      await duel.unfold();
      await duel.enter({ 'you-fortitude': 20, 'foe-fortitude': 20 });
      await duel.press('Fight a round');
      await duel.press(button);
      expect(await duel.verdict()).toBe(ending);
    });

    test('an arrow finds a part, and a hazard kills', async () => {
      const perils = await open('duels', 'perils');
      await perils.enter({ bonus: 30, save: 25, ruthless: true });
      await perils.press('Shoot');
      expect(await perils.verdict()).toMatch(
        /^(The [a-z ]+ is useless|Dead, shot through the \w+)$/,
      );
      await perils.press('Brave a hazard');
      expect(await perils.verdict()).toBe('Killed');
    });
  });

  describe('the town', () => {
    test('has a named nuisance, and rivals', async () => {
      const town = await open('town');
      await town.press('Meet a townsperson');
      await town.enter({ level: 5 });
      await town.press('Meet your rivals');
      const [, size] = /^[A-Z]\w+ .+ and \w+ \| The \w+ \w+ \w+, (\d) strong/.exec(
        await town.verdict(),
      );
      const rivals = await town.texts('.bill dd');
      expect(rivals.filter((rival) => /^[a-z-]+ [456]$/.test(rival))).toHaveLength(Number(size));
    });

    test('the gate opens on the chapter’s example, and takes a bribe', async () => {
      const gate = await open('taxes');
      expect(await gate.texts('.levy > :last-child')).toEqual(['14 gp 4 sp', '12 gp', '3 sp']);
      expect(await gate.verdict()).toMatch(/You owe 26 gp 7 sp .* bribe would be 13 gp 3 sp 5 cp/);
      await gate.unfold();
      await gate.enter({ 'declare:beardInches': 0.5, charisma: 1 });
      await gate.press('Threaten him');
      expect(await gate.verdict()).toContain('You still owe 15 gp 2 sp');
      await gate.enter({ charisma: 20 });
      await gate.press('Bribe him');
      await gate.enter({ 'declare:beardInches': 40 });
      expect(await gate.verdict()).toContain('In, for 7 gp 6 sp');
      await gate.press('Ride up to a new gate');
      expect(await gate.verdict()).toMatch(/^(?!Much Owing The).* You owe/);
    });

    test('the gate taxes a lone hero, who may serve instead', async () => {
      const gate = await (await maud()).visit('taxes');
      await gate.enter({ who: 'alone' });
      expect(await gate.text()).toMatch(/Sundries 1 sp .* Due 1 gp 1 sp/);
      await gate.enter({ 'decline:17': true });
      expect(await gate.text()).toMatch(/5 days of service from each .* Nothing to pay/);
    });

    test('the gate can levy all twenty taxes', async () => {
      const gate = await open('taxes');
      await gate.unfold();
      await gate.enter({ town: MARKUP, taxes: '3, 21' });
      await gate.press('Post the tariff');
      expect(await gate.texts('.field-message')).toEqual(['Enter numbers from 1 to 20.']);
      await gate.enter({ taxes: Array.from({ length: 20 }, (_, index) => index + 1).join(' ') });
      await gate.press('Post the tariff');
      await gate.enter({ 'declare:demonicValue': 500, tools: true, gp: 0 });
      const dues = await gate.texts('.levy > :last-child');
      expect(dues.filter((due) => /^(\d+ [gsc]p ?)+$/.test(due))).toHaveLength(20);
      expect(await gate.verdict()).toContain(MARKUP);
      expect(await gate.text()).toMatch(/pays 50 gp\. Thieves’ tools .* Leave, or work it off/);
    });

    test('the chronicle settles matters, takes neighbours, and runs for a year', async () => {
      const tool = await (await maud()).visit('events');
      await tool.press('Shortfall: Found');
      expect(await tool.text()).toContain('Stores, gp 500');
      await tool.unfold();
      await tool.enter({ 'amend-population:0': 1234, name: MARKUP });
      await tool.press('Add as a neighbour');
      expect(await tool.text()).toMatch(/People 1,234 .*<img src=x>"&amp; People 120/);
      await tool.button('Let a week pass').evaluate((button) => {
        for (let week = 0; week < 52; week++) button.click();
      });
      expect(await tool.verdict()).toContain('Day 378');
      await tool.button('Earlier days').evaluate((button) => {
        while (button.isConnected) button.click();
      });
      const names = await tool.texts('.entries b');
      expect(new Set(names).size).toBeGreaterThan(30);
      expect(names.filter((name) => !/^[A-Z][a-z ]+\.$/.test(name))).toEqual([]);
      expect(await tool.text()).not.toMatch(/NaN|undefined|false|\b0 people/);
      const hearsay = (await tool.texts('.entries li')).filter((text) => text.includes('Hearsay.'));
      expect(hearsay).toContainEqual(expect.stringMatching(/Of [A-Z][^:]+: “/));
      await tool.press('Begin a new chronicle');
      expect(await tool.verdict()).toBe('A blank page');
    });
  });

  describe('the realm', () => {
    test('the census expects heads, and counts them', async () => {
      const census = await open('realm');
      expect(await census.text()).toMatch(/You are one in 400 .* Strongholds 117.19 Towers 14.65/);
      await census.enter({ people: 120, place: 'garrison' });
      expect((await census.texts('.chart dd > :last-child')).join(' ')).toBe(
        '30 15 7.5 3.75 1.88 0.94',
      );
      await census.press('Count heads');
      expect((await census.texts('.chart dd > :last-child')).join(' ')).toMatch(
        /^30 15 [78] [34] [12]/,
      );
    });

    test('the muster', async () => {
      const muster = await open('armies');
      expect(await muster.verdict()).toContain('200–250 militia');
      await muster.enter({ people: 'hunters' });
      expect(await muster.verdict()).toContain('300 warriors');
      await muster.enter({ population: 2 });
      expect(await muster.texts('.verdict strong')).toEqual(['1 warrior']);
    });

    test('a company is chartered, and its ledger follows', async () => {
      const company = await open('companies');
      expect((await company.texts('.bill dd')).join('; ')).toBe(
        '2,000 gp; 4,000 gp; 4,000 gp; 40 gp; 200 gp',
      );
      await company.press('Charter a company');
      const [, cut] = /^The .+ of the .+ crown takes ([1-4])0%/.exec(await company.verdict());
      expect(await company.text()).toContain(`To the crown, ${cut}0% ${cut},000 gp`);
    });
  });

  describe('the underworld', () => {
    test('a hoard’s magic items have stories', async () => {
      const hoard = await open('treasure');
      await hoard.enter({ size: 20 });
      const finds = [];
      for (let hoards = 0; hoards < 3; hoards++) {
        await hoard.press('Roll a hoard');
        finds.push(...(await hoard.texts('.tool-result > .entries > li')));
      }
      const magical = finds.filter((find) => find.startsWith('10 '));
      expect([finds.length, magical.length > 0]).toEqual([60, true]);
      expect(magical.filter((find) => !/^10 A (\+1 \w+|\w+ that casts)/.test(find))).toEqual([]);
      expect(finds.filter((find) => find.includes('In the beginning'))).toEqual(magical);
    });

    test('an item’s journey is told in order', async () => {
      const story = await open('relics');
      await story.enter({ item: MARKUP });
      const told = await story.button('Trace its story').evaluate((button) =>
        Array.from({ length: 60 }, () => {
          button.click();
          return button
            .closest('.tool')
            .querySelector('.tool-result')
            .innerText.replace(/\s+/g, ' ');
        }),
      );
      expect(await story.texts('.rubric')).toEqual([MARKUP]);
      expect(told.filter((text) => !/In the beginning .*\. \d+ Here[^.]+\.$/.test(text))).toEqual(
        [],
      );
      expect(told).toContainEqual(expect.stringMatching(/ At [A-Z].* Here, at last/));
      expect(told.join()).not.toContain('finished there');
      expect(told).toContainEqual(expect.stringMatching(/longs to \w+\./));
    });
  });

  describe('an impatient reader', () => {
    test.each([
      ['events', 'Begin a new chronicle', 'Let a week pass'],
      ['pack', 'Drop Mace', 'Add'],
      ['practice', 'Start again', 'Practise a week'],
    ])('in %s is offered no undo that would destroy later work', async (slug, wipe, work) => {
      const { notice, visit } = await maud();
      const tool = await visit(slug);
      await tool.unfold();
      await tool.press(wipe);
      const offer = notice.getByText(await notice.locator('p').innerText());
      await tool.button(work).dispatchEvent('click');
      expect(await offer.isVisible()).toBe(false);
    });

    test('undoes two new gates, one after the other', async () => {
      const { page, answer, visit } = await maud();
      const gate = await visit('taxes');
      await gate.press('Ride up to a new gate');
      await gate.press('Ride up to a new gate');
      await answer('Undo');
      await answer('Undo');
      expect(await stored(page)).toEqual(played);
    });

    test('taps twice, and acts once', async () => {
      const { chronicle } = played;
      const matters = [10, 20].map((people) => ({ total: 52, people }));
      const places = [{ ...chronicle.places[0], matters }];
      const { page, visit } = await having({ ...played, chronicle: { ...chronicle, places } });
      const events = await visit('events');
      await events.doubleTap('Splinter: They go');
      expect(await events.text()).toContain('People 290');
      await events.doubleTap('Let a day pass');
      expect(await events.verdict()).toContain('Day 15');
      await (await visit('pack')).doubleTap('Drop Mace');
      await (await visit('practice')).doubleTap('Practise a week');
      await (await visit('taxes')).doubleTap('Bribe him');
      const { pack, practice, gate } = await stored(page);
      expect(pack.items).toEqual(played.pack.items.slice(1));
      expect(practice.week).toBe(3);
      expect(gate.attempts.map(({ kind }) => kind)).toEqual(['bribe']);
    });

    test.each([
      ['events', 'Let a week pass'],
      ['practice', 'Practise a week'],
    ])('in %s takes back a week', async (slug, press) => {
      const { page, answer, visit } = await maud();
      await (await visit(slug)).doubleTap(press);
      expect(await stored(page)).not.toEqual(played);
      await answer('Undo');
      expect(await stored(page)).toEqual(played);
    });

    test('rolls many heroes, and loses none that was named or fought, nor the duel', async () => {
      const { visit } = await reader();
      let hero = await visit('hero');
      await hero.enter({ name: 'Noll' });
      await hero.press('Roll a hero');
      await hero.enter({ name: '' });
      await hero.press('Roll a hero');
      const [fighter] = await hero.texts('.verdict strong');
      let duel = await visit('duels', 'duel');
      await duel.press('Fight a round');
      const fought = await duel.texts('.verdict, .sides');
      hero = await visit('hero');
      await hero.button('Roll a hero').evaluate((button) => {
        for (let rolls = 0; rolls < 13; rolls++) button.click();
      });
      await (await visit('duels', 'duel')).enter({ foes: '2' });
      hero = await visit('hero');
      await hero.unfold();
      expect((await hero.texts('.line p')).slice(10)).toEqual([
        expect.stringContaining(fighter),
        expect.stringContaining('Noll'),
      ]);
      await hero.button(`Resume ${fighter}`).last().click();
      duel = await visit('duels', 'duel');
      expect(await duel.texts('.verdict, .sides')).toEqual(fought);
    });

    test.each([
      ['town', 'Meet your rivals'],
      ['town', 'Meet a townsperson'],
      ['companies', 'Charter a company'],
    ])('reloads %s after “%s”', async (slug, press) => {
      const { page, visit } = await reader();
      const tool = await visit(slug);
      await tool.press(press);
      const rolled = await tool.text();
      await page.reload();
      expect(await tool.text()).toBe(rolled);
    });

    test('types a party, and the hero stays out of it at the next gate', async () => {
      const gate = await (await having({ hero: played.hero })).visit('taxes');
      await gate.enter({ 'declare:beardInches': 3 });
      await gate.press('Ride up to a new gate');
      expect(await gate.field('who').inputValue()).toBe('party');
    });

    test('takes up a skill twice', async () => {
      const plan = await open('practice');
      await plan.unfold();
      await plan.enter({ skill: 'Riding' });
      await plan.press('Take it up');
      expect(await plan.texts('.field-message')).toEqual(['You have taken up riding already.']);
    });

    test('presses Enter in a neighbour’s figures, and keeps the neighbour', async () => {
      const tool = await open('events');
      await tool.unfold();
      await tool.enter({ name: 'Nether Owing' });
      await tool.field('name').press('Enter');
      await tool.enter({ 'amend-population:1': 77 });
      await tool.field('amend-population:1').press('Enter');
      expect(await tool.text()).toContain('Nether Owing People 77');
    });

    test('goes Back, and finds the controls and the answer agreeing', async () => {
      const { page, visit } = await reader();
      const tool = await visit('cleric');
      await tool.enter({ side: 'Chaotic' });
      await visit('pack');
      await page.goBack();
      const tithe = { Neutral: '10%', Chaotic: '50%' }[await tool.field('side').inputValue()];
      expect(await tool.verdict()).toContain(tithe);
    });

    test('reloads in the middle of a duel, and of a haggle', async () => {
      const { page, visit } = await reader();
      const duel = await visit('duels', 'duel');
      await duel.press('Fight a round');
      await duel.unfold();
      await duel.enter({ 'you-blow': 'stunned' });
      const fought = await duel.texts('.verdict, .sides');
      await page.reload();
      expect(await duel.texts('.verdict, .sides')).toEqual(fought);
      expect([await duel.field('you-blow').inputValue(), fought[0]]).toEqual([
        'stunned',
        expect.stringMatching(/round 1/i),
      ]);

      const gate = await visit('taxes');
      await gate.unfold();
      await gate.enter({ taxes: '15' });
      await gate.press('Post the tariff');
      await gate.enter({ 'rate:15': 5, 'declare:wheels': 6, watched: true });
      await page.reload();
      expect(await gate.verdict()).toContain('You owe 3 gp');
    });

    test('begins a doom again with its own score and pace', async () => {
      const doom = { ...played.doom, kind: 'hour', score: 5, elapsed: 5 };
      const tool = await (await having({ ...played, doom })).visit('afflictions');
      await tool.press('Begin again');
      expect(await tool.verdict()).toContain('Hour 0, with 5 of 5 points');
    });

    test('imports a chronicle, and keeps their own hero', async () => {
      const hero = { ...played.hero, id: 1, name: MARKUP };
      const { page, notice, answer, visit } = await having({ hero });
      const tool = await visit('events');
      await tool.upload(sample);
      await notice.getByLabel(`hero, replacing ${MARKUP}`).uncheck();
      await answer('Import these');
      await expect.poll(tool.verdict).toBe('Day 14');
      expect((await stored(page)).hero).toEqual(hero);
    });
  });

  describe.each(
    'hero fighter cleric practice pack afflictions duels town taxes events realm armies companies treasure relics'.split(
      ' ',
    ),
  )('the tools in %s', (slug) => {
    /** Types into each number field in turn, and lists what went wrong. */
    function abuse(tools) {
      const faults = [];
      for (const tool of tools) {
        for (const name of [...tool.querySelectorAll('[type=number]')].map((input) => input.name)) {
          const input = tool.querySelector(`[name="${name}"]`);
          const usual = input.value;
          for (const value of ['', '-99', '1e99', input.max, input.min, usual]) {
            input.value = value;
            input.dispatchEvent(new Event('input', { bubbles: true }));
            const flagged = input.closest('.field').querySelector('.field-message');
            if (!input.validity.valid && !flagged) faults.push(`${name}=${value} has no message`);
            if (/NaN|Infinity|undefined/.test(tool.innerText))
              faults.push(`${name}=${value} shows`);
            if (tool.scrollWidth > tool.clientWidth) faults.push(`${name}=${value} overflows`);
          }
        }
      }
      return faults;
    }

    const cramped = (controls) =>
      controls
        .map((control) => (control.type === 'checkbox' ? control.closest('label') : control))
        .filter((it) => it.checkVisibility() && Math.min(it.offsetWidth, it.offsetHeight) < 44)
        .map((it) => it.outerHTML);

    test('are light, accessible, and proof against absurd numbers', async () => {
      const { page, visit } = await maud();
      const scripts = [];
      page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.body()));
      await visit(slug);
      const sizes = (await Promise.all(scripts)).map((script) => gzipSync(script).length);
      expect.soft(sizes.reduce((a, b) => a + b)).toBeLessThan(39_000);

      for (const button of await page.locator('.tool .primary').all()) await button.click();
      await page
        .locator('.tool details')
        .evaluateAll((all) => all.forEach((it) => (it.open = true)));
      expect.soft(await violations(page, { within: '.tool' })).toEqual([]);
      const controls = page.locator('.tool :is(button, input, select, summary)');
      expect.soft(await controls.evaluateAll(cramped)).toEqual([]);
      expect(await page.locator('.tool').evaluateAll(abuse)).toEqual([]);
    });
  });
}
