import { rollDice } from 'rollfold/engine';
import { type Content, defineTool, dice, die, html, verdict } from 'rollfold/kit';
import { rollHoard, saleValue, type Treasure } from '../../src/game/treasure.ts';
import { journey } from './journey.ts';
import { number, plural } from './wording.ts';

defineTool('hoard', (tool) => {
  let hoard: Content;

  function find({ kind, faces, qualities, story }: Treasure) {
    const words = qualities.map((row) => tool.row('qualities', row).join().toLowerCase());
    return html`<li>
      ${die(10, kind)}
      <div>
        ${tool.row('treasure', kind)}
        <span class="note">
          ${faces.map((face) => die(5, face))} ${words.join('; ') || 'ordinary: the two cancel'}
        </span>
        ${story && journey(story, tool).told}
      </div>
    </li>`;
  }

  tool.on('open', () => {
    const [size, floor] = [tool.number('size'), tool.number('floor')];
    const finds = rollHoard(size, tool.random);
    const price = rollDice('2d6', tool.random);
    const summary = `${plural(size, 'find')}, worth ${number(saleValue(price.total, floor))} gp`;
    hoard = [
      verdict(summary),
      html`<p class="note centred">
        ${dice(price)} × 50 gp × ${plural(floor, 'floor')}, for what can be sold
      </p>`,
      html`<ol class="entries">
        ${finds.map(find)}
      </ol>`,
    ];
    return `${summary}: ${finds.map(({ kind }) => tool.row('treasure', kind).join()).join(' · ')}`;
  });

  tool.draw(() => hoard);
});
