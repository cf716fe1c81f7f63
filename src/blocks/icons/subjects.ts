/**
 * The words that name a subject for certain, and its icons: one to open a chapter, and one to close it.
 * Science fiction has its own, or none.
 */
// prettier-ignore
export const SUBJECTS: [words: string, icons: string, futuristic?: string][] = [
  ['weapons|arms|armou?ry|weaponry', 'crossed-swords battle-axe', 'ray-gun ammo-box'],
  ['armou?r', 'breastplate visored-helm', 'space-suit energy-shield'],
  ['combat|fighting|battles?|violence', 'swords-emblem round-shield', 'crosshair bright-explosion'],
  ['magic|sorcery|wizardry|spellcasting', 'crystal-ball wizard-staff', 'magic-swirl third-eye'],
  ['spells?|spell ?books?|grimoire|spell lists?', 'spell-book scroll-unfurled', 'pentacle magic-palm'],
  ['bestiary|monsters|creatures', 'dragon-head hydra', 'floating-tentacles claw-slashes'],
  ['animals|beasts|wildlife', 'wolf-head stag-head', 'paw-print dna1'],
  ['undead', 'raise-skeleton tombstone'],
  ['dragons', 'dragon-head open-treasure-chest'],
  ['treasures?|loot|hoards?', 'open-treasure-chest two-coins', 'locked-box crystal-cluster'],
  ['relics|reliquary|magic items|arte?i?facts', 'gem-pendant magic-lamp', 'cubeforce crystal-cluster'],
  ['equipment|gear|inventory', 'knapsack rope-coil', 'backpack flashlight'],
  ['market|marketplace|prices|shops|shopping|money', 'two-coins scales', 'price-tag trade'],
  ['potions|alchemy', 'potion-ball cauldron', 'fizzing-flask test-tubes'],
  ['poisons', 'poison-bottle candle-skull', 'poison-bottle biohazard'],
  ['herbs|herbalism', 'herbs-bundle mushroom-gills'],
  ['traps', 'wolf-trap skeleton-key', 'tripwire hazard-sign'],
  ['dungeons?|dungeon (exploration|seeds)', 'dungeon-gate torch'],
  ['caves|caverns', 'cave-entrance old-lantern', 'cave-entrance flashlight'],
  ['travel|journeys|exploration|wilderness( exploration)?|hex ?crawls?|point ?crawls?', 'compass campfire', 'compass radar-sweep'],
  ['forests?|forest seeds|woods', 'forest stag-head', 'forest'],
  ['mountains', 'mountains campfire', 'mountains'],
  ['marsh|swamp|fens?', 'swamp heron'],
  ['sea|seafaring|sailing', 'galleon anchor'],
  ['weather', 'sun-cloud raining', 'sun-cloud raining'],
  ['maps|gazetteer', 'treasure-map compass', 'wireframe-globe compass'],
  ['villages?|settlements', 'village wooden-sign'],
  ['castles?|strongholds', 'castle knight-banner'],
  ['taverns?|inns?|carousing', 'beer-stein tavern-sign'],
  ['camping|resting', 'campfire camping-tent'],
  ['cooking|food', 'cooking-pot bread'],
  ['crafting', 'anvil-impact anvil', 'gears spanner'],
  ['mounts|horses', 'horse-head saddle'],
  ['healing|wounds|injuries', 'bandage-roll herbs-bundle', 'first-aid-kit heart-beats'],
  ['death|dying', 'grim-reaper tombstone', 'death-skull'],
  ['factions', 'knight-banner wax-seal', 'shaking-hands flying-flag'],
  ['rumou?rs', 'conversation raven', 'conversation radio-tower'],
  ['character (creation|generation|generator)|(creating|making) (a character|characters)', 'quill-ink rolling-dices', 'id-card rolling-dices'],
  ['advancement|levell?ing up|experience', 'laurel-crown laurels', 'upgrade'],
  ['rules|how to play|playing the game', 'rolling-dices open-book', 'rolling-dices gears'],
  ['dice|random tables', 'rolling-dices quill-ink', 'rolling-dices'],
  ['bibliography|glossary|further reading', 'book-pile quill-ink', 'book-pile'],
  ['starships|spaceships|spacecraft', 'spaceship ringed-planet', 'spaceship ringed-planet'],
  ['planets', 'ringed-planet spaceship', 'ringed-planet spaceship'],
  ['robots|androids', 'robot-golem processor', 'robot-golem processor'],
];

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
    )?.[isFuturistic ? 2 : 1];
  const found = title
    .toLowerCase()
    .replace(NUMBER, '')
    .replace(/\(.*\)$/, '')
    .trim()
    .split(/,? (?:and|&) |, /)
    .map(find);
  return found.includes(undefined) ? undefined : found[0];
}
