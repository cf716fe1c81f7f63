export const artWords = {
  coverEdition: '{title} edition',
  creditPictures: 'Pictures',
  creditType: 'Type',
};
