export const printWords = {
  contents: 'Contents',
  tableIndex: 'Index of tables',
  indexSee: 'see',
  indexSeeAlso: 'see also',
  pageReference: '(p. {page})',
  missingPicture: 'Picture missing',
  qrChapter: 'Roll this chapter’s tables on your phone',
  qrBook: 'Read and roll online',
};
