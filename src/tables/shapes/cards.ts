import type { Run } from '../../engine/model.ts';
import type { Candidate } from '../candidates.ts';
import type { Grid } from './grid.ts';
import type { Entry, Lookup } from './lookup.ts';
import { wordsOf } from '../text.ts';
import { vocabulary } from '../vocabulary.ts';

const SUITS = ['♠', '♥', '♦', '♣'];
const RANKS = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
const JOKERS = 2;

const range = (from: number, to: number) =>
  Array.from({ length: to - from + 1 }, (_, index) => from + index);

const suitWords: [RegExp, number[]][] = [
  [/[♠♤]|\b(?:spades?|piques?|pik|picas|picche)\b/gi, [0]],
  [/[♥♡❤]|\b(?:hearts?|c(?:œ|oe)urs?|herz|corazones|cuori)\b/gi, [1]],
  [/[♦♢]|\b(?:diamonds?|carreaux?|karo|diamantes|quadri)\b/gi, [2]],
  [/[♣♧]|\b(?:clubs?|trèfles?|kreuz|tréboles|fiori)\b/gi, [3]],
  [/\bred\b/gi, [1, 2]],
  [/\bblack\b/gi, [0, 3]],
];
const rankWord = String.raw`\b(?:10|[2-9]|a(?:ces?)?|j(?:acks?)?|q(?:ueens?)?|k(?:ings?)?)\b`;
const rankRun = new RegExp(`(${rankWord})(?: ?(?:\\p{Pd}|to) ?(${rankWord}))?`, 'giu');
const rankOf = (word: string) =>
  RANKS.indexOf(/\d/.test(word) ? word : word.charAt(0).toUpperCase());

/** The cards that a key names. No suits, or no ranks, means any. */
interface Hand {
  suits: number[];
  ranks: number[];
  joker: boolean;
}

function readHand(key: string): Hand | undefined {
  const hand: Hand = { suits: [], ranks: [], joker: /joker|🃏/i.test(key) };
  let rest = key.replace(/(?:red |black )?jokers?|🃏/gi, ' ');
  for (const [words, suits] of suitWords) {
    rest = rest.replace(words, () => (hand.suits.push(...suits), ' '));
  }
  rest = rest
    .replace(/\b(?:face|court)s?\b/gi, 'J-K')
    .replace(rankRun, (_, first: string, last: string = first) => {
      const [from, to] = [rankOf(first), rankOf(last)];
      // An ace may end a run, as in `J–A`.
      hand.ranks.push(...(to < from ? [...range(from, 12), 0] : range(from, to)));
      return ' ';
    });
  const leftOver = /[\p{L}\d]/u.test(rest.replace(/\b(?:of|or|and|any|cards?|suits?)\b/gi, ''));
  return !leftOver && (hand.joker || hand.suits.length + hand.ranks.length > 0) ? hand : undefined;
}

/** The smallest deck that tells these hands apart: suits, ranks or single cards. */
function deckFor(hands: Hand[]): { faces: string[]; runsOf: (hand: Hand) => Run[] } {
  const jokers = hands.some(({ joker }) => joker) ? JOKERS : 0;
  const suits = jokers || hands.some((hand) => hand.suits.length > 0) ? SUITS : [''];
  const ranks = jokers || hands.some((hand) => hand.ranks.length > 0) ? RANKS : [''];
  const cards = suits.flatMap((suit, s) => ranks.map((rank, r) => ({ face: rank + suit, s, r })));
  const allows = (named: number[], index: number) => named.length === 0 || named.includes(index);
  return {
    faces: [...cards.map(({ face }) => face), ...Array<string>(jokers).fill('Joker')],
    runsOf: (hand) => [
      ...cards.flatMap(({ s, r }, index) =>
        hand.suits.length + hand.ranks.length > 0 && allows(hand.suits, s) && allows(hand.ranks, r)
          ? { min: index + 1, max: index + 1 }
          : [],
      ),
      ...(hand.joker ? [{ min: cards.length + 1, max: cards.length + jokers }] : []),
    ],
  };
}

/** A table keyed by playing cards, or with ranks down its side and suits across its top. */
export function carded([head = [], ...rows]: Grid, candidate: Candidate): Lookup | undefined {
  const [corner, ...labels] = head;
  const down = rows.flatMap(([key]) => (key && key.text.length < 40 && readHand(key.text)) || []);
  if (!corner || labels.length === 0 || rows.length < 2 || down.length < rows.length) return;
  const across = labels.flatMap(({ text }) => readHand(text) ?? []);
  const isCrossed =
    across.length === labels.length &&
    across.every(({ suits, ranks }) => suits.length > 0 && ranks.length === 0) &&
    down.every(({ suits }) => suits.length === 0);
  const deck = deckFor(isCrossed ? [...down, ...across] : down);

  const entries = rows.flatMap(([key, ...cells], row): Entry[] => {
    const hand = down[row];
    if (!key || !hand) return [];
    const keyed = { written: key.text, keyCells: [key] };
    if (!isCrossed) return [{ ...keyed, runs: deck.runsOf(hand), cells: cells.map((c) => [c]) }];
    return cells.slice(0, hand.joker ? 1 : undefined).map((cell, column) => ({
      ...keyed,
      runs: deck.runsOf({ ...hand, suits: hand.joker ? [] : (across[column]?.suits ?? []) }),
      cells: [[cell]],
    }));
  });
  const held = new Set(entries.flatMap(({ runs }) => runs.flatMap(({ min, max }) => [min, max])));
  const words = `${corner.text}. ${wordsOf(candidate.section.heading)}. ${candidate.lead}`;
  const hasPips = rows.some(([key]) => /[♠-♧]/.test(key?.text ?? ''));
  // Plain numbers are a die's, and a part of the deck is a list of special cards.
  if (!rows.some(([key]) => /[\p{L}♠-♧]/u.test(key?.text ?? ''))) return;
  if (held.size < deck.faces.length * 0.75 || !(hasPips || vocabulary.card.test(words))) return;
  const drawn = vocabulary.drawing.test(words);
  return {
    label: corner.text,
    dice: `d${deck.faces.length}`,
    faces: deck.faces,
    // What each card is worth, or what each suit stands for, is only looked up.
    doubtful: !drawn,
    columns: isCrossed ? [''] : labels.map(({ text }) => text),
    entries,
    unread: [],
    nodes: [],
  };
}
