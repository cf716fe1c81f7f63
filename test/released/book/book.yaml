version: 1
id: fen
title: The Fen
subtitle: A wet crawl
authors: [First Author]
language: en-GB
licence: CC BY 4.0
url: https://example.com/fen/
blurb: Nothing here is dry.
chapters: ['*.md', '*.mdx']
exclude: [notes]
cover:
  { file: mark.svg, alt: A lozenge, place: plate, focus: [50, 40], lettering: true, credit: The Fen Press, licence: CC0 }
accent: '#7a1f1f'
fonts:
  body:
    name: EB Garamond
    regular: npm:@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf
    italic: npm:@expo-google-fonts/eb-garamond/400Regular_Italic/EBGaramond_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/eb-garamond/700Bold/EBGaramond_700Bold.ttf
    boldItalic: npm:@expo-google-fonts/eb-garamond/700Bold_Italic/EBGaramond_700Bold_Italic.ttf
    credit: Georg Duffner and Octavio Pardo
    licence: SIL OFL 1.1
  display: npm:@expo-google-fonts/eb-garamond/400Regular/EBGaramond_400Regular.ttf
style: { all: book.css, web: book.css, print: book.css }
editions: [day, night]
print:
  trim: a5
  typeSize: 10
  margins: { top: 15, bottom: 18, inner: 16, outer: 14 }
  columns: 1
  chapterStart: page
  contents: 2
  index: true
  references: tables
  pad: true
zine: { flip: long-edge, duplex: manual, backs: reversed, margin: 4, creep: 0.1, signature: 4, grey: true, mini: false }
press: { shop: generic, binding: stapled, spine: 4.5, colour: rgb, marks: true }
words:
  contents: Inside
