import type { ElementContent } from 'hast';
import { h } from 'hastscript';
import type { RenderContext } from '../../../model/context.ts';
import { oneOf, prose, text } from '../../../model/props.ts';
import { fill } from '../../../words/fill.ts';
import { blockNode, defineBlock } from '../../block.ts';
import { drawnOnce } from '../../drawing/drawn-once.ts';
import { pathOf } from '../../icons/glyph.ts';
import { undrawn } from '../../parts/elements.ts';
import { drawnMap } from '../drawn-map.ts';
import { legend, type LegendEntry } from '../legend.ts';
import { drawDungeon, type Dungeon, swatchOf } from './draw.ts';
import {
  cropped,
  FEATURES,
  fenceIn,
  isDigit,
  isDrawable,
  isKeyList,
  isOwn,
  type KeyLine,
  readKey,
  readPlan,
  squaresOf,
} from './plan.ts';
import { playersPlan } from './players.ts';
import { hiddenIn, neighboursIn } from './reach.ts';
import { SQUARE } from './walls.ts';
import { artProps } from '../../../model/placement.ts';

const draw = drawnOnce(drawDungeon);

export const dungeon = defineBlock({
  name: 'Dungeon',
  guide: {
    title: 'Dungeon',
    summary:
      'A floor plan, drawn from a grid of characters: . floor, + door, S secret door, > stairs, ~ water.',
    group: 'pictures',
    sample: [
      ':::dungeon[${The crypt}]',
      '```',
      '.....     .......',
      '..1..+...+...2..o',
      '..<..     ...~~..',
      '```',
      ':::',
      '',
      '### 1. ${Porch}',
      '',
      '### 2. ${Well room}',
    ],
  },
  props: {
    title: prose,
    id: text,
    style: oneOf('built', 'cave'),
    scale: text,
    alt: text,
    size: artProps.size,
  },
  label: 'title',
  content: 'blocks',
  redraws: true,
  neverRolls: true,
  unhyphenated: ['map-legend'],
  hasSecrets: ({ children }) =>
    readPlan(fenceIn(children)).some((row) => row.includes('S') || row.includes('^')),
  render({ title, id, style, scale, alt, size }, content, context) {
    const { book, edition } = context;
    const { words, language } = book.settings;
    const fence = fenceIn(content);
    const key = readKey(content);
    // The loader has done this already, except for a plan that an `.mdx` chapter's code made.
    const plan = cropped(book.players ? playersPlan(readPlan(fence), key) : readPlan(fence));
    const rest = content.filter((node) => node !== fence && !isKeyList(node));
    if (!isDrawable(plan)) return undrawn({ id, title }, rest);

    const drawn: Dungeon = {
      plan,
      isCave: style === 'cave',
      manner: edition.manner,
      links: new Map(
        key.flatMap(({ sign, link, words }) =>
          link
            ? [[sign, { href: String(link.properties.href), name: `${sign} ${words}`.trim() }]]
            : [],
        ),
      ),
      marks: new Map(
        key.map(({ sign, icon, secret }) => [sign, { icon: pathOf(icon, book), secret }]),
      ),
    };
    const list = new Intl.ListFormat(language);
    const ways = [...neighboursIn(plan)].flatMap(([from, to]) =>
      to.length > 0 ? fill(words.mapLeads, { from, to: list.format(to) }) : [],
    );
    const texts = key.filter((line) => isDigit(line.sign.charAt(0)) && line.words && !line.link);
    const below = [
      legend(legendOf(drawn, key, scale, context), 21, context),
      ...(texts.length > 0
        ? [
            h(
              'ul',
              texts.map(({ item }) => item),
            ),
          ]
        : []),
      ...rest,
    ];
    return drawnMap(
      { kind: 'dungeon', id, title, size, alt, ways, ...draw(drawn), square: SQUARE, below },
      context,
    );
  },
});

function legendOf(
  drawn: Dungeon,
  key: KeyLine[],
  scale: string | undefined,
  { book }: RenderContext,
): LegendEntry[] {
  const { words } = book.settings;
  const signs = new Set(drawn.plan.flat());
  const meanings = new Map<string, string | ElementContent[]>([['.', scale ?? words.mapSquare]]);
  for (const [sign, word] of Object.entries(FEATURES))
    if (signs.has(sign)) meanings.set(sign, words[word]);
  for (const { sign, words: meaning, link, secret } of key) {
    if (!signs.has(sign) || !meaning || !(isOwn(sign) || meanings.has(sign))) continue;
    const said: ElementContent[] = [{ type: 'text', value: meaning }];
    const linked = link ? [{ ...link, children: said }] : said;
    meanings.set(sign, secret ? [blockNode('Secret', {}, linked)] : linked);
  }
  const isHidden = hiddenIn(drawn.plan);
  if (squaresOf(drawn.plan, (sign) => sign !== 'S').some(isHidden))
    meanings.set('secret', words.refereeOnly);
  return [...meanings].map(([sign, meaning]) => [swatchOf(sign, drawn), meaning]);
}
