import { rollDice } from 'rollfold/engine';
import { type Content, defineTool, dice, die, html, verdict } from 'rollfold/kit';
import { particulars } from '../../src/game/finds.ts';
import { rollHoard, saleValue, type Treasure } from '../../src/game/treasure.ts';
import { journey } from './journey.ts';
import { capital, listed, number, plural } from './wording.ts';

defineTool('hoard', (tool) => {
  let hoard: Content;

  function find(treasure: Treasure) {
    const { kind, faces, story } = treasure;
    const { thing, qualities } = particulars(treasure, tool.random);
    const line = html`<li>
      ${die(10, kind)}
      <div>
        ${capital(thing)}
        <span class="note">
          ${faces.map((face) => die(5, face))} ${listed(qualities) || 'ordinary: the two cancel'}
        </span>
        ${story && journey(story, tool).told}
      </div>
    </li>`;
    return { thing, line };
  }

  tool.on('open', () => {
    const [size, floor] = [tool.number('size'), tool.number('floor')];
    const finds = rollHoard(size, tool.random).map(find);
    const price = rollDice('2d6', tool.random);
    const summary = `${plural(size, 'find')}, worth ${number(saleValue(price.total, floor))} gp`;
    hoard = [
      verdict(summary),
      html`<p class="note centred">
        ${dice(price)} × 50 gp × ${plural(floor, 'floor')}, for what can be sold
      </p>`,
      html`<ol class="entries">
        ${finds.map(({ line }) => line)}
      </ol>`,
    ];
    return `${summary}: ${finds.map(({ thing }) => thing).join('; ')}`;
  });

  tool.draw(() => hoard);
});
