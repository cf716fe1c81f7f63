import { action, defineTool, die, fields, html, verdict } from 'rollfold/kit';
import * as rules from '../../src/game/chronicle.ts';
import { entry } from '../../src/game/rolls.ts';
import { type Chronicle, isChronicle } from './chronicle-shape.ts';
import { entryLine, figureFields, placeCard } from './chronicle-cards.ts';
import { detail, eventWords } from './event-text.ts';
import { listed, number, plural } from './wording.ts';

const MOST_PLACES = 6;
const PAGE = 6;

const begin = (home: rules.Settlement): Chronicle => ({ day: 0, places: [home], annals: [] });

defineTool('chronicle', (tool) => {
  const saved = tool.saved('chronicle', isChronicle);
  const current = () => saved.get() ?? begin(rules.found('Much Owing', 300, 500, true));
  /** The last days passed on this page. An undo or an import can leave them behind. */
  let latest: { day: number; faces: number[]; news: string } | undefined;
  let shown = PAGE;

  function pass(goOn: (days: number, news: number) => boolean) {
    const chronicle = current();
    const [first, known] = [chronicle.day, chronicle.annals.length];
    const faces: number[] = [];
    while (goOn(chronicle.day - first, chronicle.annals.length - known)) {
      const day = ++chronicle.day;
      chronicle.places = chronicle.places.map((before, _, all) => {
        const { place, face, reports } = rules.passDay(before, day, all.length - 1, tool.random);
        faces.push(face);
        for (const report of reports) {
          const { total } = report;
          chronicle.annals.push({ day, place: place.name, total, detail: detail(report, tool) });
        }
        return place;
      });
    }
    saved.replace(chronicle, `${plural(chronicle.day - first, 'day')} went by.`);
    const events = chronicle.annals.slice(known).map(({ total }) => eventWords(total, tool).name);
    latest = { day: chronicle.day, faces, news: listed([...new Set(events)]) || 'All quiet' };
    return `Day ${latest.day}. ${latest.news}`;
  }

  const described = () =>
    rules.found(
      tool.text('name') || tool.roll('town-names').join(' '),
      tool.number('population'),
      tool.number('stores'),
      tool.ticked('temple'),
    );

  tool.on('pass', (length) => pass((days) => days < +length));
  tool.on('news', () => pass((_, news) => news === 0));
  tool.on('older', () => (shown += 5 * PAGE));

  tool.on('found', () => {
    const chronicle = current();
    if (chronicle.places.length >= MOST_PLACES) {
      tool.reject('name', `One chronicle holds ${MOST_PLACES} places.`);
    }
    const place = described();
    chronicle.places.push(place);
    saved.replace(chronicle, `${place.name} joins the chronicle.`);
    tool.fill({ name: '' });
  });

  tool.on('restart', () => {
    saved.replace(begin(described()), 'A new chronicle begins.');
    shown = PAGE;
    tool.fill({ name: '' });
  });

  for (const figure of ['population', 'stores'] as const) {
    tool.on(`amend-${figure}`, (key) => {
      const chronicle = current();
      entry(chronicle.places, +key)[figure] = tool.number(`amend-${figure}:${key}`);
      saved.set(chronicle);
    });
  }

  tool.on('drop', (key) => {
    const chronicle = current();
    const [gone] = chronicle.places.splice(+key, 1);
    saved.replace(chronicle, `${gone?.name} drops out of the chronicle.`);
  });

  for (const remedy of ['mend', 'close']) {
    tool.on(remedy, (key) => {
      const [at = 0, index = 0] = key.split(':').map(Number);
      const chronicle = current();
      const place = entry(chronicle.places, at);
      const { name } = eventWords(entry(place.matters, index).total, tool);
      chronicle.places[at] = rules.close(place, index, remedy === 'mend');
      saved.replace(chronicle, `Settled: ${name.toLowerCase()}.`);
    });
  }

  tool.draw(() => {
    const { day, places, annals } = current();
    const fresh = latest?.day === day ? latest : undefined;
    const rolled = (fresh?.faces ?? []).map((face) => die(6, face));
    // Days run backwards, but each day's events in order, so that a cause comes before its effect.
    const recent = annals.slice(-shown).sort((a, b) => b.day - a.day);
    return [
      verdict(day > 0 ? `Day ${number(day)}` : 'A blank page', fresh?.news),
      rolled.length > 0 && html`<p class="note centred">${rolled} News comes on 1 or 2.</p>`,
      places.map((place, at) => placeCard(place, at, tool)),
      recent.length > 0 &&
        html`<ol class="entries">
          ${recent.map((event) => entryLine(event, places.length > 1 || event.place !== places[0]?.name, tool))}
        </ol>`,
      annals.length > shown && fields(action({ name: 'older', label: 'Earlier days' })),
    ];
  });

  tool.draw(() => current().places.map(figureFields), 'figures');
});
