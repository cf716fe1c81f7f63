export const printItWords = {
  printItIntro: 'Take this book to the table on paper.',
  printItNothing: 'This copy of the site was built without files to print.',
  printItEdition: 'These files are of the {title} edition.',
  printFiles: 'Choose a file',
  paperA4: 'A4',
  paperLetter: 'US Letter',
  fileBooklet: 'Booklet',
  fileBookletUse: 'Single pages in reading order, for a screen or a ring binder.',
  fileBookletOpen: 'Download the PDF',
  fileSpreads: 'Spreads',
  fileSpreadsUse: 'Facing pages side by side, as the book lies open, for a wide screen.',
  fileEpub: 'E-book',
  fileEpubUse: 'Text that fits itself to a phone or an e-reader, and can be read aloud.',
  fileEpubGet: 'Download the EPUB',
  fileZine: 'Zine',
  fileZineUse: 'Two pages to a side, in the order for folding. Choose the size of your paper.',
  fileGreyZine: 'Zine in grey',
  fileGreyZineUse: 'The same sheets without colour or tinted paper, to save ink.',
  fileFronts: '{paper} fronts',
  fileBacks: '{paper} backs',
  fileMini: 'Mini-zine',
  fileMiniUse: 'The whole book on one side of one sheet. It takes scissors and no staples.',
  fileSheet: 'Sheets',
  fileSheetUse: 'To print at actual size. Choose the size of your paper.',
  filePamphlet: 'Pamphlet',
  filePamphletUse: 'Both sides of one sheet, to fold in three. Choose the size of your paper.',
  fileGrey: '{paper} in grey',
  fileTest: 'Duplex test',
  fileTestUse: 'One sheet that shows whether your printer is set up for the zine.',
  fileWorksheetUse: 'At full size, to write on.',
  filePress: 'For a print shop',
  filePressUse: 'The pages and the cover, with bleed. Not for a home printer.',
  filePressInterior: 'Interior',
  filePressCover: 'Cover',
  filePressBook: 'All pages',
  filePressReport: 'Preflight report',
  guideZine: 'Make the zine',
  guideTest: 'Try one sheet',
  guideTestText:
    'Print the duplex test on both sides of a sheet, and fold it. Its pages should run from 1 to 4 with every arrow pointing up.',
  guidePrint: 'Print both sides',
  guidePrintShort:
    'Print at actual size, two-sided, flipped on the short edge. Leave the printer’s own booklet setting off.',
  guidePrintLong:
    'Print at actual size, two-sided, flipped on the long edge. The backs look upside down on screen, as they should.',
  guideManual: 'Or one side at a time',
  guideManualSame:
    'Print the fronts. Turn the sheets as you did for the test, and feed them again so that the first one printed goes in first. Then print the backs.',
  guideManualReversed:
    'Print the fronts. Turn the sheets as you did for the test, and feed them again so that the last one printed goes in first. Then print the backs.',
  guideStack: 'Stack',
  guideStackText:
    'Lay the first sheet with the cover face down, and the others on it in order. The two pages on top should follow each other.',
  guideStackSignatures:
    'Count the sheets, in order, into piles of {count}; the last may be smaller. Lay each with its first page face down at the bottom.',
  guideFold: 'Fold',
  guideFoldText:
    'Square up the edges and fold the pile in half. Press the crease flat with the back of a spoon.',
  guideStaple: 'Staple',
  guideStapleText:
    'Open it with the cover on top, and staple twice through the fold. If your stapler won’t reach, swing it open, staple into an eraser and bend the ends over.',
  guideGather: 'Bind',
  guideGatherText:
    'Sew or staple each part through its fold. Stack the parts in order, then glue a strip of cloth along the spine.',
  guideTrim: 'Trim',
  guideTrimText: 'The inner pages stick out a little. Close the zine and cut them level.',
  guideMini: 'Make the mini-zine',
  guideCrease: 'Crease',
  guideCreaseText:
    'Print at actual size, on one side. Fold the sheet into eight panels, and open it out again.',
  guideCut: 'Cut',
  guideCutText:
    'Fold the short edges together, print outwards. Cut the dashed line, from the fold to the first crease.',
  guidePush: 'Push',
  guidePushText:
    'Open it and fold the long edges together, print outwards. Push the ends towards each other until the slit opens and makes a cross.',
  guideClose: 'Close',
  guideCloseText: 'Swing the four arms together with the cover outside, and press it flat.',
  guideCrease16Text:
    'Print at actual size, on one side. Fold the sheet into four rows of four panels, and open it out again.',
  guideCut16Text: 'Cut along every dashed line. The panels stay joined, in one loop.',
  guidePush16Text:
    'Wherever two rows are joined, fold them back to back, print outwards. Then fold the strip to and fro.',
  guideClose16Text: 'Gather the leaves in order with the cover outside, and press it flat.',
  guidePamphlet: 'Fold the pamphlet',
  guideTuck: 'Tuck',
  guideTuckText:
    'Lay it with the cover face down. Fold the panel at the other end inwards, at its two ticks. It is a little narrower, so that it lies flat.',
  guideCoverText: 'Fold the cover over it, at the other two ticks, and press it flat.',
  testFront: 'Fold the sheet in half, with this page in front.',
  testUpright: 'If this page is upside down, flip on the other edge in your printer’s settings.',
  testFrame:
    'If a side of a frame is missing, your printer cannot reach so near the edge. Choose “fit to page”.',
  testBack: 'Pages 1 to 4, with every arrow pointing up? Print the zine with the same settings.',
};
