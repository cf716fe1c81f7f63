version: 1
title: Woodcut
description: Her line alone, in black and red. Cheap to print at home.
credit: Pamela Colman Smith (1909)
licence: believed to be in the public domain in many jurisdictions
restore: line
palette:
  light:
    ink: '#111111'
    accent: '#c1271d'
    accent2: '#111111'
    rule: '#111111'
    tint: '#f5f3f0'
    cover: '#ffffff'
    onCover: '#111111'
  dark:
    paper: '#121212'
    tint: '#201e1d'
    accent: '#f2695c'
    accent2: '#ece4d6'
fonts:
  display:
    name: Grenze Gotisch
    regular: npm:@fontsource/grenze-gotisch/files/grenze-gotisch-latin-500-normal.woff2
    credit: Omnibus-Type
    licence: SIL OFL 1.1
ornaments:
  fleuron: fleuron.svg
  border: border.svg
style: { all: style.css, print: print.css }
# Each crop leaves out the card’s frame, numeral and caption.
pictures:
  cover:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles06.png
    alt: A merchant in red weighs out coins to two kneeling beggars
    crop: [9, 96, 282, 400]
    focus: [50, 20]
    accent: [[40, 125], [262, 122], [40, 203], [190, 280], [120, 300], [125, 220]]
  back:
    file: npm:@cometpisces/tarot-kit-images/images/13-Death.png
    alt: Death, a skeleton in black armour, rides a white horse
    crop: [12, 14, 276, 276]
    erase: [[131, 10, 42, 23], [129, 33, 22, 5]]
    shape: roundel
    accent: [[262, 222]]
  contents:
    file: npm:@cometpisces/tarot-kit-images/images/Cups11.png
    alt: A page in a tulip coat consults a fish in a cup
    crop: [30, 64, 250, 412]
    clear: [[50, 300], [260, 100], [160, 360], [110, 180]]
    accent: [[150, 88], [150, 165], [130, 345], [190, 345]]
  play:
    file: npm:@cometpisces/tarot-kit-images/images/Cups09.png
    alt: A well-fed host sits with folded arms before his cups
    crop: [10, 50, 280, 460]
    focus: [50, 50]
  hero:
    file: npm:@cometpisces/tarot-kit-images/images/00-TheFool.png
    alt: A young traveller strides out with a bundle and a white rose
    crop: [12, 14, 276, 330]
    focus: [50, 32]
    erase: [[136, 8, 30, 30]]
    accent: [[88, 212], [215, 208], [248, 228], [225, 92]]
  fighter:
    file: npm:@cometpisces/tarot-kit-images/images/Wands12.png
    alt: A plumed knight reins in a rearing horse
    crop: [12, 14, 276, 464]
    place: framed
    accent: [[55, 250], [100, 315], [255, 410], [250, 80]]
  unarmoured:
    file: npm:@cometpisces/tarot-kit-images/images/Swords01.png
    alt: A hand from a cloud grips a sword
    crop: [10, 160, 280, 280]
    accent:
      [
        [112, 225],
        [193, 225],
        [95, 257],
        [118, 250],
        [187, 262],
        [218, 258],
        [120, 302],
        [190, 302],
      ]
  cleric:
    file: npm:@cometpisces/tarot-kit-images/images/05-TheHierophant.png
    alt: A priest in red and a triple crown raises a hand in blessing
    crop: [10, 36, 280, 442]
    place: framed
  alignment:
    file: npm:@cometpisces/tarot-kit-images/images/Cups01.png
    alt: A hand from a cloud bears an overflowing chalice
    crop: [10, 62, 280, 280]
    accent: [[130, 130], [157, 235]]
  magic-user:
    file: npm:@cometpisces/tarot-kit-images/images/Wands02.png
    alt: A robed scholar on a battlement studies the world in his hand
    crop: [10, 44, 280, 466]
    place: framed
  casting:
    file: npm:@cometpisces/tarot-kit-images/images/Wands01.png
    alt: A hand from a cloud grips a budding wand
    crop: [10, 150, 280, 280]
    accent: [[122, 200], [120, 390]]
  thief:
    file: npm:@cometpisces/tarot-kit-images/images/Swords07.png
    alt: A thief tiptoes from a camp with five swords in his arms
    crop: [10, 60, 280, 450]
    place: framed
    accent: [[168, 128], [35, 432], [198, 420], [160, 300]]
  locks:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles01.png
    alt: A hand from a cloud offers a great coin
    crop: [10, 68, 280, 280]
    accent: [[150, 130]]
  spells:
    file: npm:@cometpisces/tarot-kit-images/images/01-TheMagician.png
    alt: A magician lifts a wand and points to the earth
    crop: [12, 14, 276, 464]
    erase: [[134, 8, 22, 26]]
  practice:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles08.png
    alt: An apprentice at his bench carves one coin after another
    crop: [10, 12, 278, 500]
    clear: [[60, 200], [200, 340], [190, 370]]
    erase: [[112, 8, 60, 32], [68, 55, 10, 10]]
  pack:
    file: npm:@cometpisces/tarot-kit-images/images/Wands10.png
    alt: A man staggers towards town under ten staves
    crop: [10, 24, 280, 486]
    erase: [[135, 8, 32, 32]]
    clear: [[20, 200], [270, 300], [120, 380], [150, 26]]
    accent: [[110, 260], [70, 310]]
  fight:
    file: npm:@cometpisces/tarot-kit-images/images/Swords12.png
    alt: A knight charges into the wind with his sword raised
    crop: [10, 30, 280, 300]
    focus: [50, 45]
  doom:
    file: npm:@cometpisces/tarot-kit-images/images/Swords04.png
    alt: A knight’s effigy lies on a tomb, hands joined
    crop: [10, 270, 280, 180]
    focus: [50, 42]
    accent: [[100, 392]]
  duel:
    file: npm:@cometpisces/tarot-kit-images/images/Wands05.png
    alt: Five youths brawl with staves
    crop: [10, 110, 280, 300]
    focus: [50, 46]
  missiles:
    file: npm:@cometpisces/tarot-kit-images/images/Swords08.png
    alt: A captive stands bound and blindfolded among swords
    crop: [10, 100, 280, 400]
    focus: [45, 36]
  town:
    file: npm:@cometpisces/tarot-kit-images/images/Cups06.png
    alt: Children trade flowers in the courtyard of an old town
    crop: [10, 70, 280, 300]
    focus: [50, 62]
  townsfolk:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles02.png
    alt: A juggler in a tall red hat keeps two coins in the air
    crop: [8, 80, 282, 420]
    clear:
      [[60, 110], [30, 330], [65, 200], [200, 250], [160, 380], [250, 480], [50, 480], [160, 460]]
  taxes:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles04.png
    alt: A king hugs a great coin, with two more under his feet
    crop: [20, 125, 250, 370]
    focus: [50, 50]
    accent: [[140, 158], [160, 275], [130, 385]]
  events:
    file: npm:@cometpisces/tarot-kit-images/images/Wands04.png
    alt: Revellers wave garlands before a red-roofed castle
    crop: [10, 180, 280, 280]
    focus: [50, 52]
    accent: [[165, 265], [170, 370], [240, 288]]
  fortune:
    file: npm:@cometpisces/tarot-kit-images/images/10-WheelOfFortune.png
    alt: The wheel of fortune turns among clouds
    crop: [10, 128, 280, 280]
    accent: [[100, 200]]
  realm:
    file: npm:@cometpisces/tarot-kit-images/images/Wands14.png
    alt: A king in red sits with a flowering staff
    crop: [10, 40, 280, 300]
    focus: [50, 42]
    accent: [[80, 280], [130, 230]]
  census:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles07.png
    alt: A farmer leans on his hoe and counts his crop
    crop: [10, 80, 280, 280]
    shape: roundel
  army:
    file: npm:@cometpisces/tarot-kit-images/images/Wands09.png
    alt: A bandaged sentry leans on his staff before a palisade
    crop: [10, 90, 280, 300]
    focus: [50, 38]
    accent: [[170, 330], [175, 285]]
  company:
    file: npm:@cometpisces/tarot-kit-images/images/Wands03.png
    alt: A merchant on a cliff watches his ships put out
    crop: [10, 50, 280, 460]
    focus: [52, 50]
  underworld:
    file: npm:@cometpisces/tarot-kit-images/images/Swords06.png
    alt: A ferryman poles two huddled passengers across still water
    crop: [10, 140, 280, 340]
    focus: [50, 46]
    accent: [[200, 380], [85, 260]]
  road:
    file: npm:@cometpisces/tarot-kit-images/images/Cups08.png
    alt: A cloaked traveller climbs into the mountains by moonlight
    crop: [10, 170, 280, 280]
    focus: [50, 33]
  monsters:
    file: npm:@cometpisces/tarot-kit-images/images/07-TheChariot.png
    alt: A black sphinx and a white lie before a chariot
    crop: [10, 250, 280, 228]
    focus: [50, 70]
    accent: [[148, 330]]
  treasure:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles11.png
    alt: A youth in a red hood gazes at a coin
    crop: [10, 40, 280, 438]
    focus: [50, 50]
  relic:
    file: npm:@cometpisces/tarot-kit-images/images/Cups12.png
    alt: A knight in a winged helmet bears a cup
    crop: [10, 20, 280, 458]
    focus: [50, 20]
    accent: [[198, 125]]
  house:
    file: npm:@cometpisces/tarot-kit-images/images/12-TheHangedMan.png
    alt: A man hangs by one foot from a gallows
    crop: [10, 26, 280, 452]
    clear: [[50, 300], [250, 300], [50, 28], [250, 28]]
  tailpiece:
    file: npm:@cometpisces/tarot-kit-images/images/18-TheMoon.png
    alt: The moon looks down with closed eyes
    crop: [85, 44, 138, 138]
    accent: [[130, 130]]
