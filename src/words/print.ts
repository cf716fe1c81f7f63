export const printWords = {
  contents: 'Contents',
  tableIndex: 'Index of tables',
  pageReference: '(p. {page})',
  missingPicture: 'Picture missing',
};
