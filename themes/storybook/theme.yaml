version: 1
description: A warm picture book, on cream paper, with hills, moons and little houses.
paper: '#fef8ea'
palette:
  light: { ink: '#35281f', accent: '#27566b', accent2: '#ab4228', tint: '#f8ecd0', rule: '#d6bf94' }
  dark:
    {
      paper: '#1b2431',
      ink: '#f2e8d3',
      tint: '#273345',
      rule: '#4d5b6e',
      accent: '#f0c878',
      accent2: '#f3ad8a',
    }
fonts:
  body:
    name: Lora
    credit: Cyreal
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/lora/400Regular/Lora_400Regular.ttf
    italic: npm:@expo-google-fonts/lora/400Regular_Italic/Lora_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/lora/700Bold/Lora_700Bold.ttf
    boldItalic: npm:@expo-google-fonts/lora/700Bold_Italic/Lora_700Bold_Italic.ttf
  display:
    name: Young Serif
    credit: Bastien Sozeau
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/young-serif/400Regular/YoungSerif_400Regular.ttf
  hand:
    name: Patrick Hand
    credit: Patrick Wagesreiter
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/patrick-hand/400Regular/PatrickHand_400Regular.ttf
manner: paint
ornaments:
  land: land.svg
  moon: moon.svg
  bough: bough.svg
  meadow: meadow.svg
  camp: camp.svg
  sleeper: sleeper.svg
  place:
    - places/beacon.svg
    - places/castle.svg
    - places/mill.svg
    - places/oak.svg
    - places/toadstools.svg
    - places/village.svg
  walker: [walkers/fox.svg, walkers/hare.svg, walkers/wanderer.svg]
  vignettes: vignettes.svg
  country: country.svg
  crescent: marks/crescent.svg
  fleuron: marks/fleuron.svg
  flower: marks/flower.svg
  full-moon: marks/full-moon.svg
  key: marks/key.svg
  leaf: marks/leaf.svg
  paw: marks/paw.svg
  sprig: marks/sprig.svg
  sun: marks/sun.svg
  toadstool: marks/toadstool.svg
style:
  all: style.css
  web: web.css
  print: print.css
ragged: true
# The foot is deep, for the hills and the sun or moon that holds the folio.
page:
  - typeSize: 9.5
    leading: 1.42
    margins: { top: 16, bottom: 24, inner: 18, outer: 17 }
    least:
      { typeSize: 8.5, leading: 1.28, margins: { top: 13.5, bottom: 22.5, inner: 14, outer: 13.5 } }
    most: { typeSize: 11.5, leading: 1.55, margins: { top: 22, bottom: 28, inner: 22, outer: 21 } }
  - when: { columns: 2 }
    typeSize: 8.5
    leading: 1.35
    margins: { inner: 14, outer: 13.5 }
  - when: { trim: pocket }
    typeSize: 8.5
    leading: 1.35
    margins: { top: 13.5, bottom: 21, inner: 13.2, outer: 13.2 }
    least: { margins: { bottom: 21, inner: 13.2, outer: 13.2 } }
    most: { typeSize: 10, margins: { top: 16, bottom: 23, inner: 15, outer: 15 } }
  - when: { trim: large }
    columns: 2
    typeSize: 10
    leading: 1.42
    margins: { top: 21, bottom: 27, inner: 21, outer: 19 }
    most: { typeSize: 12.5, margins: { top: 28, bottom: 32, inner: 27, outer: 25 } }
  - when: { trim: large, columns: 1 }
    typeSize: 11.5
    margins: { inner: 32, outer: 34 }
    most: { typeSize: 13.5, margins: { inner: 38, outer: 42 } }
