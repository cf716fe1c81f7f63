export const epubWords = {
  epubCover: 'Cover',
  epubDescribed:
    'The text reflows, has headings and contents to move by, and describes every picture.',
  epubUndescribed:
    'The text reflows, and has headings and contents to move by. Some pictures are not described.',
};
