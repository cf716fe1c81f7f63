import type { RenderContext } from '../../model/context.ts';
import type { Words } from '../../model/settings/words.ts';
import { fill } from '../../words/fill.ts';

/** As the set's licence lists them. Its package doesn't say who drew which icon, so all are named. */
const ARTISTS =
  'Lorc, Delapouite, Andy Meneely, Aussiesim, Carl Olsen, Caro Asercion, Cathelineau, Catsu, DarkZaitzev, Faithtoken, Felbrigg, GeneralAce135, Guard13007, HeavenlyDog, Irongamer, John Colburn, John Redman, Kier Heyl, Lord Berandas, Lucas, Pepijn Poolman, Pierre Leducq, PriorBlue, Quoting, Rihlsul, Sbed, SeregaCthtuf, Skoll, Sparker, SpencerDub, Starseeker, Viscious Speed, Willdabeast, Zajkonur, Zeromancer';

export const ICON_LICENCE = 'creativecommons.org/licenses/by/3.0';

export const creditLine = (
  { creditIcons }: Pick<Words, 'creditIcons'>,
  artists = ARTISTS,
): string =>
  `${fill(creditIcons, { source: 'game-icons.net', artists })} CC BY 3.0, ${ICON_LICENCE}`;

/** What CC BY asks of an edition that shows any icon, by name or within one of its SVG files. */
export const iconCredit = ({
  book,
  assets,
}: Pick<RenderContext, 'book' | 'assets'>): string | undefined =>
  Object.keys(book.icons).length > 0 || assets.hasIcons
    ? creditLine(book.settings.words)
    : undefined;

/** For the edge of a saved map, which has room for one line. */
export const briefCredit = (words: Words): string => creditLine(words, 'Lorc, Delapouite et al');
