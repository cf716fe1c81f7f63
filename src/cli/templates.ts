/** The books that `init` can start from, each with its folder in the package. */
export const TEMPLATES = {
  starter: 'starter',
  adventure: 'templates/adventure',
  game: 'templates/game',
  pamphlet: 'templates/pamphlet',
  'one-page': 'templates/one-page',
};
