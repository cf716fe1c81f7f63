/** Openings whose first letter misleads: “an hour”, “an MP”, but “a unicorn”, “a one-eyed cat”. */
const SILENT_H = /^(hour|heir|hono|honest)/;
const SOUNDS_CONSONANT =
  /^(eu|ew|once|one(?!r|i)|oui|uni(?![mn]|d[el])|unanim|u[bfgklrstv][aeiou]|ukr|u-)/;
const LETTER_NAME = /^[AEFHILMNORSX]/;

/** Whether English says “an” before these words. */
export function takesAn(words: string): boolean {
  const [word = ''] = /[\p{L}\d][\p{L}\d,-]*/u.exec(words.normalize('NFD')) ?? [];
  const [digits] = /^\d+/.exec(word.replaceAll(',', '')) ?? [];
  // Eight, eleven and eighteen, and their thousands.
  if (digits) return digits[0] === '8' || (/^1[18]/.test(digits) && digits.length % 3 === 2);
  if (/^[A-Z]{1,3}(?!\p{L})/u.test(word) && !/^A$|^[^AEIOU][AEIOU][^AEIOU]$/.test(word)) {
    return LETTER_NAME.test(word);
  }
  const lower = word.toLowerCase();
  return SILENT_H.test(lower) || (/^[aeiouæœ]|^x-/.test(lower) && !SOUNDS_CONSONANT.test(lower));
}

/** An indefinite article that ends a text, however the author hedged it. */
export const LAST_ARTICLE = /(?<![\p{L}\d'’-])(a)(?:n|\(n\)|\/an)?(\s+["'“‘(]?)$/iu;

/** `before`, with its last word made to suit `after`. */
export const agreeing = (before: string, after: string): string =>
  before.replace(LAST_ARTICLE, takesAn(after) ? '$1n$2' : '$1$2');

export const hasArticle = (words: string): boolean => /^(?:an?|the|some) /i.test(words);

/** Peoples, faiths, ages and days, which English capitalises even as adjectives. */
const PROPER =
  /^(?:(?:Afric|Americ|Arabi|Asi|Austri|Australi|Belgi|Brazili|Canadi|Christi|Egypti|Elizabeth|Europe|Georgi|Germ|Hungari|Indi|Itali|Kore|Marti|Mexic|Mongoli|Norm|Norwegi|Ottom|Persi|Prussi|Rom|Russi|Spart|Tibet|Troj|Veneti|Victori)an|(?:Brit|Corn|Dan|Engl|Finn|Flem|Ir|Jew|Moor|Pol|Scott|Span|Swed|Turk)ish|(?:Chin|Japan|Portugu|Vietnam)ese|(?:Arab|Cathol|Celt|Goth|Iceland|Islam|Nord|Slav)ic|Arab|Aztec|Buddhist|Byzantine|Czech|Dutch|French|Greek|Hindu|Latin|Mongol|Muslim|Norse|Protestant|Saxon|Swiss|Thai|Tudor|Viking|Welsh|(?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day)(?:s|m[ae]n|wom[ae]n)?\b/;

/** “Agnes Gull”, “McCoy”, “Irish” and “I” keep their capitals wherever they stand. */
export const looksNamed = (words: string): boolean =>
  PROPER.test(words) || /^(I\b|\S+\p{Lu}|\S+ (?:(?:of|the|de|von|van) )*\p{Lu})/u.test(words);

/** Only money, measures and the like: any other word that ends in “s” may be a verb or a name. */
const UNITS =
  'coin|piece|crown|shilling|credit|gem|second|minute|round|turn|hour|day|night|week|month|year|mile|yard|pace|metre|meter|league|pound|ration|dose|point|slot|time';
const REGULAR = new RegExp(`^( (?:(?:gold|silver|copper|hit|more) )?(?:${UNITS}))s\\b(?!['’-])`);
const IRREGULAR = new Map(
  Object.entries({
    pennies: 'penny',
    pence: 'penny',
    feet: 'foot',
    inches: 'inch',
    hexes: 'hex',
    torches: 'torch',
  }),
);

/** The words that follow a count, made to suit it: “1 penny”, and “1 rat” or “2 rats” from `rat(s)`. */
export function counted(words: string, total: number): string {
  const settled = words.replace(/^((?: \p{L}+){1,3})\((e?s)\)/u, total === 1 ? '$1' : '$1$2');
  if (total !== 1 || settled !== words) return settled;
  return words
    .replace(REGULAR, '$1')
    .replace(/(?<=^ )[a-z]+\b(?!['’-])/, (word) => IRREGULAR.get(word) ?? word);
}
