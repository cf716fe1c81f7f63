version: 1
title: Smith
description: Pamela Colman Smith’s pictures of 1909, in full colour.
credit: Pamela Colman Smith (1909)
licence: believed to be in the public domain in many jurisdictions
restore: colour
palette:
  light:
    ink: '#1b1716'
    accent: '#a8321f'
    accent2: '#23586e'
    tint: '#faf1d9'
    cover: '#f2c84b'
    onCover: '#1b1716'
  dark:
    paper: '#171c20'
    tint: '#232b30'
    accent: '#f0c452'
    accent2: '#8cc3d6'
fonts:
  display:
    name: IM Fell English
    regular: npm:@fontsource/im-fell-english/files/im-fell-english-latin-400-normal.woff2
    italic: npm:@fontsource/im-fell-english/files/im-fell-english-latin-400-italic.woff2
    credit: Igino Marini
    licence: SIL OFL 1.1
ornaments:
  fleuron: fleuron.svg
style: { all: style.css, print: print.css }
# Each crop leaves out the card’s frame, numeral and caption.
pictures:
  cover:
    file: npm:@cometpisces/tarot-kit-images/images/13-Death.png
    alt: Death, a skeleton in black armour, rides a white horse under a rose banner
    crop: [12, 12, 276, 370]
    focus: [50, 0]
    erase: [[131, 10, 42, 23], [129, 33, 22, 5]]
    place: plate
  back:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles04.png
    alt: A king hugs a great coin, with another on his crown
    crop: [10, 135, 280, 280]
    focus: [50, 50]
    shape: roundel
  contents:
    file: npm:@cometpisces/tarot-kit-images/images/09-TheHermit.png
    alt: An old hermit holds up a lantern with a star in it
    crop: [8, 30, 230, 448]
    erase: [[125, 8, 50, 26]]
    clear: [[60, 300], [225, 100], [60, 35], [50, 85]]
  play:
    file: npm:@cometpisces/tarot-kit-images/images/Cups03.png
    alt: Three friends raise their cups in a dance
    crop: [10, 34, 280, 476]
    focus: [50, 0]
  hero:
    file: npm:@cometpisces/tarot-kit-images/images/00-TheFool.png
    alt: A young traveller strides out with a bundle and a white rose
    crop: [12, 14, 276, 330]
    focus: [50, 32]
    erase: [[136, 8, 30, 30]]
  fighter:
    file: npm:@cometpisces/tarot-kit-images/images/07-TheChariot.png
    alt: An armoured champion stands in a chariot drawn by two sphinxes
    crop: [10, 36, 280, 420]
    focus: [50, 0]
  unarmoured:
    file: npm:@cometpisces/tarot-kit-images/images/Swords01.png
    alt: A hand from a cloud grips a sword
    crop: [10, 160, 280, 280]
  cleric:
    file: npm:@cometpisces/tarot-kit-images/images/05-TheHierophant.png
    alt: A priest in red and a triple crown raises a hand in blessing
    crop: [10, 36, 280, 420]
    focus: [50, 0]
  alignment:
    file: npm:@cometpisces/tarot-kit-images/images/Cups01.png
    alt: A hand from a cloud bears an overflowing chalice
    crop: [10, 62, 280, 280]
  magic-user:
    file: npm:@cometpisces/tarot-kit-images/images/01-TheMagician.png
    alt: A magician lifts a wand over a table laid with cup, coin and sword
    crop: [12, 12, 276, 420]
    focus: [50, 0]
    erase: [[134, 8, 22, 26]]
  casting:
    file: npm:@cometpisces/tarot-kit-images/images/Wands01.png
    alt: A hand from a cloud grips a budding wand
    crop: [10, 150, 280, 280]
  thief:
    file: npm:@cometpisces/tarot-kit-images/images/Swords07.png
    alt: A thief tiptoes from a camp with five swords in his arms
    crop: [10, 62, 280, 400]
  locks:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles01.png
    alt: A hand from a cloud offers a great coin
    crop: [10, 68, 280, 280]
  spells:
    file: npm:@cometpisces/tarot-kit-images/images/02-TheHighPriestess.png
    alt: A priestess with a scroll sits between a black pillar and a white
    crop: [10, 44, 280, 430]
    shape: arch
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
  fight:
    file: npm:@cometpisces/tarot-kit-images/images/Wands07.png
    alt: A youth holds a hilltop against a thicket of staves
    crop: [10, 70, 280, 300]
    focus: [50, 45]
  doom:
    file: npm:@cometpisces/tarot-kit-images/images/Swords09.png
    alt: A sleeper sits up in the dark, face in hands, under a rack of swords
    crop: [10, 180, 280, 300]
    focus: [50, 45]
  duel:
    file: npm:@cometpisces/tarot-kit-images/images/Swords05.png
    alt: A smirking victor gathers up the losers’ swords
    crop: [10, 70, 280, 330]
    focus: [50, 42]
  missiles:
    file: npm:@cometpisces/tarot-kit-images/images/Swords10.png
    alt: A man lies face down with ten swords in his back
    crop: [10, 90, 280, 420]
    focus: [50, 75]
  town:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles10.png
    alt: Townsfolk talk under a gate hung with coins
    crop: [10, 60, 280, 300]
    focus: [50, 58]
  townsfolk:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles02.png
    alt: A juggler in a tall red hat keeps two coins in the air
    crop: [8, 80, 282, 420]
    clear:
      [[60, 110], [30, 330], [65, 200], [200, 250], [160, 380], [250, 480], [50, 480], [160, 460]]
  taxes:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles06.png
    alt: A merchant weighs out coins to two kneeling beggars
    crop: [10, 100, 280, 410]
    focus: [50, 0]
  events:
    file: npm:@cometpisces/tarot-kit-images/images/Cups10.png
    alt: A family greets its house and fields
    crop: [10, 200, 280, 290]
    focus: [50, 100]
  fortune:
    file: npm:@cometpisces/tarot-kit-images/images/10-WheelOfFortune.png
    alt: The wheel of fortune turns among clouds
    crop: [10, 128, 280, 280]
  realm:
    file: npm:@cometpisces/tarot-kit-images/images/04-TheEmperor.png
    alt: A white-bearded emperor on a stone throne
    crop: [10, 40, 280, 300]
    focus: [50, 0]
  census:
    file: npm:@cometpisces/tarot-kit-images/images/Pentacles07.png
    alt: A farmer leans on his hoe and counts his crop
    crop: [10, 80, 280, 280]
    shape: roundel
  army:
    file: npm:@cometpisces/tarot-kit-images/images/Wands06.png
    alt: A laurelled captain rides among the staves of his troops
    crop: [10, 80, 280, 300]
    focus: [50, 42]
  company:
    file: npm:@cometpisces/tarot-kit-images/images/Wands03.png
    alt: A merchant on a cliff watches his ships cross a golden sea
    crop: [10, 50, 280, 460]
    focus: [52, 50]
  underworld:
    file: npm:@cometpisces/tarot-kit-images/images/Swords06.png
    alt: A ferryman poles two huddled passengers across still water
    crop: [10, 140, 280, 340]
    focus: [50, 38]
  road:
    file: npm:@cometpisces/tarot-kit-images/images/Cups08.png
    alt: A cloaked traveller climbs into the mountains by moonlight
    crop: [10, 170, 280, 280]
    focus: [50, 36]
  monsters:
    file: npm:@cometpisces/tarot-kit-images/images/18-TheMoon.png
    alt: A dog and a wolf howl as something crawls from a pool
    crop: [10, 220, 280, 258]
    focus: [50, 45]
  treasure:
    file: npm:@cometpisces/tarot-kit-images/images/Cups07.png
    alt: Cups in a cloud hold a castle, jewels, a wreath and a dragon
    crop: [10, 44, 280, 466]
    focus: [42, 50]
  relic:
    file: npm:@cometpisces/tarot-kit-images/images/Cups13.png
    alt: A queen on the shore gazes at an ornate covered cup
    crop: [10, 30, 280, 448]
    shape: arch
    focus: [50, 35]
  house:
    file: npm:@cometpisces/tarot-kit-images/images/12-TheHangedMan.png
    alt: A man hangs calmly by one foot and sees things the other way up
    crop: [10, 26, 280, 452]
    clear: [[50, 300], [250, 300], [50, 28], [250, 28]]
  tailpiece:
    file: npm:@cometpisces/tarot-kit-images/images/18-TheMoon.png
    alt: The moon looks down with closed eyes
    crop: [66, 26, 176, 176]
    erase: [[124, 10, 56, 19]]
