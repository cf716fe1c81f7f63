version: 1
description: A ship's technical manual, with ruled panels, numbered sections and edge tabs.
palette:
  light:
    accent: '#f2691d'
    ink: '#141a21'
    muted: '#4a5560'
    rule: '#a3adb6'
    tint: '#edf0f2'
    cover: '#eceae3'
    onCover: '#141a21'
  dark: { paper: '#0d1319', ink: '#dde5eb', muted: '#9fadb9', rule: '#44525f', tint: '#18222c' }
fonts:
  body:
    name: Titillium Web
    credit: Accademia di Belle Arti di Urbino
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/titillium-web/400Regular/TitilliumWeb_400Regular.ttf
    italic: npm:@expo-google-fonts/titillium-web/400Regular_Italic/TitilliumWeb_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/titillium-web/700Bold/TitilliumWeb_700Bold.ttf
    boldItalic: npm:@expo-google-fonts/titillium-web/700Bold_Italic/TitilliumWeb_700Bold_Italic.ttf
  display:
    name: Michroma
    credit: Vernon Adams
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/michroma/400Regular/Michroma_400Regular.ttf
  label:
    name: Space Mono
    credit: Colophon Foundry
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/space-mono/400Regular/SpaceMono_400Regular.ttf
    italic: npm:@expo-google-fonts/space-mono/400Regular_Italic/SpaceMono_400Regular_Italic.ttf
    bold: npm:@expo-google-fonts/space-mono/700Bold/SpaceMono_700Bold.ttf
    boldItalic: npm:@expo-google-fonts/space-mono/700Bold_Italic/SpaceMono_700Bold_Italic.ttf
  hand:
    name: Covered By Your Grace
    credit: Kimberly Geswein
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/covered-by-your-grace/400Regular/CoveredByYourGrace_400Regular.ttf
manner: screen
ornaments:
  craft: [craft/hauler.svg, craft/lander.svg, craft/probe.svg, craft/wheel.svg]
  chart: chart.svg
  circuit: circuit.svg
  hazard: hazard.svg
  scale: scale.svg
  signal: signal.svg
  tabs: tabs.svg
style:
  all: style.css
  web: web.css
  print: print.css
ragged: true
dropCaps: false
# The top margin holds a panel, with the running head and the folio.
page:
  - typeSize: 9.5
    leading: 1.34
    margins: { top: 23, bottom: 15, inner: 15, outer: 15 }
    least: { typeSize: 8.75, leading: 1.22, margins: { top: 23, bottom: 14, inner: 14, outer: 14 } }
    most: { typeSize: 11, leading: 1.5, margins: { top: 26, bottom: 21, inner: 20, outer: 20 } }
  - when: { columns: 2 }
    typeSize: 8.75
    leading: 1.28
  - when: { trim: pocket }
    typeSize: 8.75
    leading: 1.28
    margins: { top: 23, bottom: 14, inner: 13.2, outer: 13.2 }
    least: { margins: { inner: 13.2, outer: 13.2 } }
    most: { typeSize: 10, margins: { top: 24, bottom: 17, inner: 15, outer: 15 } }
  - when: { trim: large }
    columns: 2
    typeSize: 10
    leading: 1.35
    margins: { top: 27, bottom: 19, inner: 20, outer: 19 }
    most: { typeSize: 12, margins: { top: 32, bottom: 26, inner: 26, outer: 25 } }
  - when: { trim: large, columns: 1 }
    typeSize: 11.5
    margins: { inner: 28, outer: 30 }
    most: { typeSize: 13, margins: { inner: 36, outer: 38 } }
