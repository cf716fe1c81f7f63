const any = (words: string) => `(?:${words.trim().split(/\s+/).join('|').replaceAll('_', ' ')})`;
const word = (words: string) =>
  new RegExp(String.raw`(?<![\p{L}\p{N}])${any(words)}(?!\p{L})`, 'iu');
const only = (words: string) => new RegExp(String.raw`^\P{L}*(?:${any(words)}\P{L}*)+$`, 'iu');

const roll = String.raw`
  (?<!saving_)(?:throw|toss)(?=_(?:\d+d\d|\p{L}+_dice))
  roll(?:s|ed|ing)? w[üu]rfel\p{L}* würfle wurf wirf lance[rz] jets? jete[rz] tir(?:a|ar|ad|ada|are|o|ez)
  lanz(?:a|ar) lancia(?:re)? rol(?:ar|agem) role(?=_\d*d\d) jogue rzu[ćt]\p{L}* slå slag gooi worp heit[äo]\p{L}*
  ho[ďd] бро[сш]\p{L}* кин[ьу]\p{L}* кид\p{L}*`;
const die = 'die dice dés? dad[oi]s? kość tärning кубик кость 出目 ダイス 骰子?';

/**
 * Keys and a nearby die decide what rolls. These words only settle the doubtful cases, so a
 * language that they miss loses a few tables whose die is far from them, and nothing else.
 */
export const vocabulary = {
  or: new RegExp(any('or and ou et oder und o y e lub i eller или')),
  orLess: word('or_(?:less|lower|fewer|under|below) and_(?:under|below|lower) up_to'),
  orMore: word('or_(?:more|higher|greater|over|above|better) and_(?:up|over|above|higher)'),

  /** A sentence about rolling. */
  rolling: word(`${roll} random(?:ly)?`),
  /** Asks for a roll on what follows, without naming a die. */
  invitation: word(String.raw`
    roll(?:ing)?_(?:on|or|once|twice|below|to_(?:see|determine|find)) or_roll random(?:ly)? oracle`),
  /** A sentence that says to roll, and points to a table. */
  toTable: new RegExp(
    String.raw`^(?=.*(?:${word(`${roll} role_(?:n?a|ou)`).source}|振|[掷擲]))(?=.*(?:${word(String.raw`tab(?:le|leau|elle|ela|eli|ella|la|el) таблиц\p{L}*`).source}|表))`,
    'iu',
  ),
  /** Ends on the order to roll, as in “When you search, roll.” */
  endsOnRoll: new RegExp(String.raw`(?:^|, )${any(`${roll} role`)} ?[.:!]?$`, 'iu'),
  /** Heads a column of rolls, and nothing else. */
  rollLabel: word(String.raw`${roll} ^🎲 ^(?:${any(die)}|d)(?=\P{L}*$|_score|_result|_throw)`),
  /** Heads a column of any numbers. */
  numberLabel: only(
    String.raw`no? nr num number range total value result\p{L}* résultat ergebnis risultato wynik результат`,
  ),
  /** Heads numbers that are looked up. */
  measure: word(String.raw`
    levels? lvl? ranks? tiers? scores? stages? steps? phases? order rounds? turns? days? hours? weeks?
    months? years? age hp hit_points hd hit_dice damage wounds? cr xp ac dc cost price points? size
    rating skills? rooms? areas? hex pages? successes str dex con int wis cha wil strength dexterity
    constitution intelligence wisdom charisma stufe rang wert schaden niveau valeur dégâts nivel
    nível livello poziom nivå уровень`),
  /** After dice, shows that they measure something. */
  unit: new RegExp(
    String.raw`^\)? (?:\p{L}+ )?${any('damage dmg hp hit_points? rounds? turns? minutes? hours? days? initiative feet [gsc]p schaden dégâts daño dano danni')}(?!\p{L})`,
    'iu',
  ),
  damage: word('damage dmg attacks? hit_di[ec]e? hd schaden dégâts daño dano danni obrażenia урон'),
  /** Introduces things to do in order, or a table to read by some other number. */
  notRandom: word(String.raw`
    steps procedure sequence in_order following_order phases damage_taken hp_lost schritte étapes pasos passos`),
  step: new RegExp(
    String.raw`^${any(`${roll} choose pick first then next finally determine record`)}(?!\p{L})`,
    'iu',
  ),
  modifier: word(
    String.raw`add(?:s|ing)? plus subtract\p{L}* modifi\p{L}* bonus\p{L}* penalt\p{L}*`,
  ),
  /** Sends the reader to a table, rather than naming what comes of it. */
  sending: word(`${roll} see consult`),
  card: word(String.raw`cards? suits? deck karten? cartes? cartas?`),
  drawing: word(String.raw`
    draw(?:s|n|ing)? drew flip(?:s|ped)? pull turn_(?:over|up) reveal oracle zieh\p{L}* pioche\p{L}*
    tire[rz] roba\p{L}* pesca\p{L}*`),
  weight: only('weight(?:s|ing)? gewichtung pondération'),
  likelihood: only(
    'chances? odds probability likelihood frequency wahrscheinlichkeit probabilit[éà]',
  ),
  /** Heads the figures of a table of odds. */
  odds: word('odds probabilit\\p{L}* likelihood wahrscheinlichkeit ^chances?$ chance_of_success'),
  /** Heads a count of dice or of rolls, which is no total. */
  diceCount: word(String.raw`
    (?:number|no\.?|#)_of_(?:dice|rolls|d\d+s?) ^dice_pool ^pool_size (?:failed|successful)_rolls`),
  /** A side of a coin, or of several. */
  coin: only('heads? tails? [ht]{2,3} kopf zahl pile face cara cruz testa croce'),
  /** Heads results that are somebody's or somewhere's name, and keep their capitals. */
  proper: word(String.raw`
    \p{L}*names? given family who(?:m|se)? some(?:one|body|where) where person people npcs? patrons?
    villains? hero(?:es)? rivals? towns? cit(?:y|ies) villages? settlements? places? homes? homelands?
    lands? countr(?:y|ies) regions? realms? kingdoms? rivers? planets? gods? deit(?:y|ies) saints?
    days? months? ships? inns? taverns? houses? clans? factions? languages? titles? epithets?`),
  /** Heads a column, and is no result. */
  columnName: only(String.raw`
    (?:first_|last_|given_|family_|sur)?names? given family results? items? descriptions? effects? notes?
    types? kinds? titles? outcomes? entry text nom nombre nome ergebnis résultat resultado risultato`),
  eachColumn: word(String.raw`
    (?:each|every|per)_column jede_spalte chaque_colonne cada_colu\p{L}+ ogni_colonna`),
};

const keep = String.raw`
  us(?:e|es|ing) tak(?:e|es|ing) keep\p{L}* read\p{L}* pick\p{L}* choos\p{L}* nimm\p{L}* behalt\p{L}*
  gard\p{L}* conserv\p{L}* pren\p{L}* qu[eé]da\p{L}* toma\p{L}* usa fique mantenha tieni weź wybierz`;
const drop = String.raw`
  drop\p{L}* discard\p{L}* ignor\p{L}* remov\p{L}* streich\p{L}* retire[rz]? descart\p{L}* scart\p{L}* odrzuć`;
/** “The top die” and “take high” are about dice; “from the top” and “keep it low” are not. */
const [counted, curt] = ['_(?:di|one|two|three|\\d)', '(?<=(?:take|keep|use)_(?:the_)?)'];
const runnerUp = '(?:second|third|next|2nd|3rd)[_-]';
const high = String.raw`
  highe(?:st|r) be(?:st|tter) large(?:st|r) greate(?:st|r) bigge(?:st|r) top(?=${counted}) ${curt}(?:high|max)
  h[öo](?:chst|her)\p{L}* beste\p{L}* meilleur\p{L}* mayor mejor
  maior melhor maggiore migliore? (?:plus|más|mais|più)_(?:haut|élevé|grand|alt)\p{L}* najwyższ\p{L}*`;
const low = String.raw`
  lowe(?:st|r) wors[te] smalle(?:st|r) bottom(?=${counted}) ${curt}(?:low|min)
  niedrig\p{L}* schlechte\p{L}* pire menor peor pior minore peggiore
  (?:plus|más|mais|più)_(?:bas|petit|faible|baj|baix)\p{L}* najniższ\p{L}*`;
const few = any(String.raw`one two three four \d`);
const thrown = any(String.raw`
  di(?:c?e) results? rolls? counts wins applies ones? numbers? values? scores? faces? totals? of as to on for and then if when
  unless instead below würfel wurf ergebnis résultat dés? resultado dad[oi] risultato wynik`);
/** “The highest counts”, “(lowest)” and “Highest die” need no verb before them. */
const verbless = String.raw`(?=\p{L}+st(?: die\b|(?: result| roll| one)? (?:counts|wins|applies))|(?:top|bottom|higher|lower) (?:one |die )?counts|(?<=\()\p{L}+st\))`;
const keeping = String.raw`(?:(?:${any(keep)}|(?<drop>${any(drop)})) (?:\p{L}+ ){0,3}?(?:(?<first>${few}) )?|${verbless})`;
const end = String.raw`(?<!${any(runnerUp)})(?<end>${any(high)}|(?<low>${any(low)}))(?: (?<last>${few}))?`;
const others = any(String.raw`
  (?:middle|median)_(?:die|one|result|roll|value) (?:${any(keep)})_the_(?:middle|median|difference|average)
  subtract\p{L}*_(?:one_from|the_(?:lower|lowest|smaller|higher|second|other)) explod(?:e|es|ing)(?=_(?:on|dice|d?\d)|\))
  ${runnerUp}(?:high|low|b|wor)e?st averag(?:e|ing)_(?:them|the_(?:two|dice|results)) roll_again_and_add
  (?:sixes|tens|\d+s)_explode
  multiply(?:ing)?_(?:them|the_(?:two|dice)) (?:halv(?:e|ing)|doubl(?:e|ing))_(?:it|the_(?:roll|total|result))
  count(?:ing)?_(?:the_|your_)?(?:successes|hits|sixes|\d+s) re-?roll(?:ing)?_(?:(?:any_|all_)?(?:ones|\d+s)|(?:any|a)_\d+)`);

/** The words that say how a table's dice are thrown, other than once and added up. */
export const methodWords = {
  /** “Keep the lowest two”, “with advantage”, or a way that notation can't say. */
  any: new RegExp(
    String.raw`(?<![\p{L}\d]|\bor )(?:${keeping}${end}(?= ?$| ?[^\p{L} ]| ${thrown}(?!\p{L}))|(?:with |w/ ?|at |(?<=\())(?<advantage>(?:dis)?adv(?:antage)?)|${others})(?!\p{L})`,
    'giu',
  ),
  /** What may stand between a die, or the word “roll”, and “with advantage”. */
  beforeAdvantage:
    /(?:^|(?:^|[,.] |\b(?:you|and|then|may|can|or) )(?:roll|throw))(?: (?:it|below|here|on (?:this|the) table(?: below)?))?[ ,(]*$/i,
  pool: word(
    String.raw`for_(?:each|every) per equal_to pool number_of as_many [nx]d\d+ pro par por`,
  ),
  condition: word(String.raw`
    if when(?:ever)? unless while may can instead otherwise or ^(?:in|at|on|by|during|with|after) wenn falls si se`),
  /** Several dice that each give a result of their own. */
  separately: word('each both all results times once different separately pick choose either'),
  /** After a die, shows that more is done with it. */
  further: /^(?:,| (?:&|and|und|et|y|e|i|en|och|og|и) )/iu,
  alternative: word('or ou oder o lub albo eller или'),
};
