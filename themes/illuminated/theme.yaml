version: 1
description: A book of hours, with ivy borders, gilded initials, red headings and a coat of arms.
paper: '#fffaee'
palette:
  light:
    ink: '#25161a'
    accent: '#1c3d91'
    accent2: '#a81d2b'
    rule: '#c2922c'
    tint: '#f8edd0'
  dark:
    paper: '#111831'
    ink: '#f1e8d2'
    tint: '#1b2547'
    rule: '#7d6730'
    accent: '#edc453'
    accent2: '#f5a097'
fonts:
  display:
    name: Cinzel Decorative
    credit: Natanael Gama
    licence: SIL OFL 1.1
    regular: npm:@expo-google-fonts/cinzel-decorative/700Bold/CinzelDecorative_700Bold.ttf
manner: gilt
ornaments:
  border: border.svg
  bar: bar.svg
  initial: initial.svg
  fleuron: fleuron.svg
  lozenge: lozenge.svg
  diaper: diaper.svg
  arms:
    - arms/bend.svg
    - arms/chevron.svg
    - arms/quarterly.svg
    - arms/saltire.svg
    - arms/tower.svg
    - arms/waves.svg
style:
  all: style.css
  web: web.css
  print: print.css
# The border takes a twelfth of the page's width, and the text is centred in it.
page:
  - typeSize: 11
    margins: { top: 21, bottom: 21, inner: 18, outer: 18 }
    least: { margins: { top: 19.5, bottom: 19.5, inner: 15.5, outer: 15.5 } }
  - when: { trim: pocket }
    typeSize: 9.5
    margins: { top: 14, bottom: 19.5, inner: 13.5, outer: 13.5 }
    least: { margins: { top: 14, inner: 13, outer: 13 } }
  - when: { trim: large }
    typeSize: 12
    margins: { top: 30, bottom: 30, inner: 32, outer: 32 }
    least: { margins: { top: 26, bottom: 26, inner: 23, outer: 23 } }
  - when: { trim: large, columns: 2 }
    typeSize: 11
    margins: { top: 27, bottom: 27, inner: 24, outer: 24 }
