version: 1
description: An old-school reference booklet, in two columns with bold heads and banded tables.
palette:
  light: { accent: '#1d5c94', ink: '#17191c' }
  dark: { paper: '#14171b', ink: '#e6e8ea', tint: '#21262d', accent: '#7fb5e6' }
fonts:
  body:
    name: Alegreya
    credit: Juan Pablo del Peral
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/alegreya/400Regular/Alegreya_400Regular.ttf
    italic: npm:@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/alegreya/700Bold/Alegreya_700Bold.ttf
    boldItalic: npm:@expo-google-fonts/alegreya/700Bold_Italic/Alegreya_700Bold_Italic.ttf
  display:
    name: Barlow Semi Condensed
    credit: Jeremy Tribby
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/barlow-semi-condensed/800ExtraBold/BarlowSemiCondensed_800ExtraBold.ttf
  label:
    name: Barlow Semi Condensed
    credit: Jeremy Tribby
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/barlow-semi-condensed/400Regular/BarlowSemiCondensed_400Regular.ttf
    italic: npm:@expo-google-fonts/barlow-semi-condensed/400Regular_Italic/BarlowSemiCondensed_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/barlow-semi-condensed/700Bold/BarlowSemiCondensed_700Bold.ttf
    boldItalic: npm:@expo-google-fonts/barlow-semi-condensed/700Bold_Italic/BarlowSemiCondensed_700Bold_Italic.ttf
manner: blueprint
ornaments:
  dungeon: dungeon.svg
style:
  all: style.css
  web: web.css
  print: print.css
ragged: true
dropCaps: false
page:
  - columns: 2
    chapterStart: run-on
    typeSize: 8.5
    leading: 1.25
    margins: { top: 13.5, bottom: 19, inner: 13.5, outer: 13.2 }
    least:
      { typeSize: 8.5, leading: 1.16, margins: { top: 13.5, bottom: 19, inner: 13.2, outer: 13.2 } }
    most: { typeSize: 10, leading: 1.4, margins: { top: 19, bottom: 24, inner: 18, outer: 16 } }
  - when: { columns: 1 }
    typeSize: 9.5
    leading: 1.3
    margins: { inner: 17, outer: 17 }
    most: { typeSize: 11.5, margins: { inner: 22, outer: 22 } }
  - when: { trim: pocket }
    columns: 1
    typeSize: 8.5
    leading: 1.25
    margins: { inner: 13.2, outer: 13.2 }
  - when: { trim: large }
    typeSize: 9.5
    leading: 1.3
    margins: { top: 17, bottom: 22, inner: 19, outer: 17 }
    most: { typeSize: 12, margins: { top: 26, bottom: 30, inner: 26, outer: 24 } }
  - when: { trim: large, columns: 1 }
    typeSize: 11
    margins: { inner: 30, outer: 36 }
    most: { typeSize: 13, margins: { inner: 38, outer: 44 } }
