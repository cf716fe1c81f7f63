export const artWords = {
  coverEdition: '{title} edition',
  creditPictures: 'Pictures',
  creditIcons: 'Icons adapted from {source}, by {artists}.',
  creditType: 'Type',
};
