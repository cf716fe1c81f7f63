/** The words that name a subject for certain, and its icons: one to open a chapter, and one to close it. */
// prettier-ignore
export const SUBJECTS: [words: string, icons: string][] = [
  ['weapons|arms|armou?ry|weaponry', 'crossed-swords battle-axe'],
  ['armou?r', 'breastplate visored-helm'],
  ['combat|fighting|battles?|violence', 'swords-emblem round-shield'],
  ['magic|sorcery|wizardry|spellcasting', 'crystal-ball wizard-staff'],
  ['spells?|spell ?books?|grimoire|spell lists?', 'spell-book scroll-unfurled'],
  ['bestiary|monsters|creatures', 'dragon-head hydra'],
  ['animals|beasts|wildlife', 'wolf-head stag-head'],
  ['undead', 'raise-skeleton tombstone'],
  ['dragons', 'dragon-head open-treasure-chest'],
  ['treasures?|loot|hoards?', 'open-treasure-chest two-coins'],
  ['relics|reliquary|magic items|arte?i?facts', 'gem-pendant magic-lamp'],
  ['equipment|gear|inventory', 'knapsack rope-coil'],
  ['market|marketplace|prices|shops|shopping|money', 'two-coins scales'],
  ['potions|alchemy', 'potion-ball cauldron'],
  ['poisons', 'poison-bottle candle-skull'],
  ['herbs|herbalism', 'herbs-bundle mushroom-gills'],
  ['traps', 'wolf-trap skeleton-key'],
  ['dungeons?|dungeon (exploration|seeds)', 'dungeon-gate torch'],
  ['caves|caverns', 'cave-entrance old-lantern'],
  ['travel|journeys|exploration|wilderness( exploration)?|hex ?crawls?|point ?crawls?', 'compass campfire'],
  ['forests?|forest seeds|woods', 'forest stag-head'],
  ['mountains', 'mountains campfire'],
  ['marsh|swamp|fens?', 'swamp heron'],
  ['sea|seafaring|sailing', 'galleon anchor'],
  ['weather', 'sun-cloud raining'],
  ['maps|gazetteer', 'treasure-map compass'],
  ['villages?|settlements', 'village wooden-sign'],
  ['castles?|strongholds', 'castle knight-banner'],
  ['taverns?|inns?|carousing', 'beer-stein tavern-sign'],
  ['camping|resting', 'campfire camping-tent'],
  ['cooking|food', 'cooking-pot bread'],
  ['crafting', 'anvil-impact anvil'],
  ['mounts|horses', 'horse-head saddle'],
  ['healing|wounds|injuries', 'bandage-roll herbs-bundle'],
  ['death|dying', 'grim-reaper tombstone'],
  ['factions', 'knight-banner wax-seal'],
  ['rumou?rs', 'conversation raven'],
  ['character (creation|generation|generator)|(creating|making) (a character|characters)', 'quill-ink rolling-dices'],
  ['advancement|levell?ing up|experience', 'laurel-crown laurels'],
  ['rules|how to play|playing the game', 'rolling-dices open-book'],
  ['dice|random tables', 'rolling-dices quill-ink'],
  ['bibliography|glossary|further reading', 'book-pile quill-ink'],
  ['starships|spaceships|spacecraft', 'spaceship ringed-planet'],
  ['planets', 'ringed-planet spaceship'],
  ['robots|androids', 'robot-golem processor'],
];

/** These pictures suit any age. The rest would be wrong in a book of science fiction. */
const TIMELESS =
  /^(spaceship|ringed-planet|robot-golem|rolling-dices|sun-cloud|mountains|forest|conversation) /;

const NUMBER = /^((chapter|part|appendix) [\da-z]+\b|\d+)[\s.:)–—-]*/;
const FRAME =
  /^(the|a|more|starting|new|core|basic|creating|list of|d?\d+) | (a[–-]z|summary|tables?|rules|list)$/g;

/**
 * The icons for an English title that is a subject and no more, such as “3. Weapons & Armour”. “The
 * Magic Mountain” gets none, since a wrong picture is worse than that.
 */
export function iconsForTitle(title: string, isFuturistic: boolean): string | undefined {
  const find = (part: string) =>
    SUBJECTS.find(([words]) =>
      [part, part.replace(FRAME, '')].some((each) => new RegExp(`^(${words})$`).test(each)),
    )?.[1];
  const found = title
    .toLowerCase()
    .replace(NUMBER, '')
    .replace(/\(.*\)$/, '')
    .trim()
    .split(/,? (?:and|&) |, /)
    .map(find);
  const [icons] = found;
  if (!icons || found.includes(undefined)) return undefined;
  if (!isFuturistic) return icons;
  // Its closing picture may be of another age.
  return TIMELESS.test(icons) ? icons.split(' ')[0] : undefined;
}
