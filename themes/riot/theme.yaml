version: 1
description: A photocopied doom zine, in black and one loud ink, with huge type and reversed pages.
palette:
  light:
    accent: '#ff3e8a'
    ink: '#111111'
    muted: '#444444'
    rule: '#8a8a8a'
    tint: '#e9e9e6'
    cover: '#111111'
    onCover: '#ffffff'
  dark: { paper: '#111111', ink: '#f6f6f3', muted: '#c4c4c0', rule: '#6e6e6e', tint: '#2a2a2a' }
fonts:
  body:
    name: Alegreya
    credit: Juan Pablo del Peral
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/alegreya/400Regular/Alegreya_400Regular.ttf
    italic: npm:@expo-google-fonts/alegreya/400Regular_Italic/Alegreya_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/alegreya/900Black/Alegreya_900Black.ttf
    boldItalic: npm:@expo-google-fonts/alegreya/900Black_Italic/Alegreya_900Black_Italic.ttf
  display:
    name: Anton
    credit: Vernon Adams
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/anton/400Regular/Anton_400Regular.ttf
  gothic:
    name: Pirata One
    credit: Rodrigo Fuenzalida, Nicolas Massi
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/pirata-one/400Regular/PirataOne_400Regular.ttf
  label:
    name: Courier Prime
    credit: Alan Dague-Greene
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/courier-prime/400Regular/CourierPrime_400Regular.ttf
    italic: npm:@expo-google-fonts/courier-prime/400Regular_Italic/CourierPrime_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/courier-prime/700Bold/CourierPrime_700Bold.ttf
    boldItalic: npm:@expo-google-fonts/courier-prime/700Bold_Italic/CourierPrime_700Bold_Italic.ttf
  hand:
    name: Covered By Your Grace
    credit: Kimberly Geswein
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/covered-by-your-grace/400Regular/CoveredByYourGrace_400Regular.ttf
manner: photocopy
ornaments:
  emblem:
    - emblems/candle.svg
    - emblems/dagger.svg
    - emblems/eye.svg
    - emblems/hand.svg
    - emblems/moth.svg
    - emblems/skull.svg
  emblems: emblems.svg
  burst: burst.svg
  toner: toner.svg
  wear: wear.svg
style:
  all: style.css
  web: web.css
  print: print.css
ragged: true
dropCaps: false
# The outer margin holds the folio and the running head, on end.
page:
  - typeSize: 9.75
    leading: 1.31
    margins: { top: 15, bottom: 15, inner: 15, outer: 26 }
    least: { typeSize: 9, leading: 1.22, margins: { top: 14, bottom: 14, inner: 14, outer: 25 } }
    most: { typeSize: 11.5, leading: 1.45, margins: { top: 20, bottom: 20, inner: 19, outer: 30 } }
  - when: { columns: 2 }
    typeSize: 9
    leading: 1.25
    margins: { inner: 14, outer: 25 }
  - when: { trim: pocket }
    typeSize: 9
    leading: 1.25
    margins: { top: 14, bottom: 21, inner: 13.5, outer: 13.5 }
    least: { margins: { bottom: 21, inner: 13.5, outer: 13.5 } }
    most: { typeSize: 10.5, margins: { top: 16, bottom: 23, inner: 16, outer: 16 } }
  - when: { trim: large }
    columns: 2
    typeSize: 10.5
    leading: 1.33
    margins: { top: 19, bottom: 19, inner: 19, outer: 29 }
    most: { typeSize: 12.5, margins: { top: 26, bottom: 26, inner: 25, outer: 34 } }
  - when: { trim: large, columns: 1 }
    typeSize: 12
    margins: { inner: 26, outer: 46 }
    most: { typeSize: 14, margins: { inner: 32, outer: 50 } }
