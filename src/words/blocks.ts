export const blockWords = {
  blank: 'Fill in',
  clock: '{name}: a clock of {count} segments',
  deckDraw: 'Draw a card',
  deckShuffle: 'Shuffle',
  deckLeft: '{count} left',
  deckAll: 'All {count} cards',
  map: 'Map',
  mapZoomIn: 'Zoom in',
  mapZoomOut: 'Zoom out',
  showInText: 'Show in the text',
  index: 'Index',
  fileCards: 'Cards',
  fileCardsUse:
    'Print at actual size and cut along the marks. For backs, print on both sides, flipped on the long edge.',
};
