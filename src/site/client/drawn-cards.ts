import type { Card } from './sheets/format.ts';

/**
 * For each drawn card, its place among a deck's faces, or -1 if the deck has it no longer. A card
 * whose title or text has been reworded is known by the other, where no second card shares that.
 */
export function placesIn(faces: Card[], drawn: Card[]): number[] {
  const places = drawn.map(() => -1);
  const isOnly = (part: number, words?: string) =>
    faces.filter((face) => face[part] === words).length === 1;
  const tests = [
    (face: Card, card: Card) => face[0] === card[0] && face[1] === card[1],
    (face: Card, card: Card) => face[0] === card[0] && isOnly(0, card[0]),
    (face: Card, card: Card) => face[1] === card[1] && card[1] !== '' && isOnly(1, card[1]),
  ];
  for (const isSame of tests) {
    drawn.forEach((card, at) => {
      if (places[at] === -1)
        places[at] = faces.findIndex(
          (face, place) => !places.includes(place) && isSame(face, card),
        );
    });
  }
  return places;
}
