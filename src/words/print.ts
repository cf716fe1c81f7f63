export const printWords = {
  contents: 'Contents',
  tableIndex: 'Index of tables',
  pageReference: '(p. {page})',
  missingPicture: 'Picture missing',
  qrChapter: 'Roll this chapter’s tables on your phone',
  qrBook: 'Read and roll online',
};
