version: 1
title: Armorial
description: A roll of arms in gold and jewel colours, with a hare and a snail in its margins.
theme: illuminated
credit: >-
  Drawn for this book, with recoloured beasts and charges from game-icons.net by Lorc, Delapouite,
  Caro Asercion, Skoll and, for the salmon, various artists
licence: CC BY 3.0 (creativecommons.org/licenses/by/3.0)
# The miniatures have colour enough.
paper: white
palette:
  light:
    tint: '#faf2dc'
    cover: '#152c70'
    onCover: '#f9f0d9'
style:
  all: cover.css
  print: print.css
  web: web.css
# The pictures are put together from the drawings in parts/.
pictures:
  cover:
    file: cover.svg
    alt: The arms of Death and Taxes, a skull under three coins, held up by Death and a crowned snail. The motto is “Pay on exit”
    place: plate
  back:
    file: back.svg
    alt: A crowned snail visits a hare’s gravestone, which reads “Paid”
    place: plate
  fighter:
    file: fighter.svg
    alt: Two gold lions hold a shield of crossed swords under a griffin crest. The motto is “Me first”
  cleric:
    file: cleric.svg
    alt: Two white harts flank a mitre and a shield with a chalice. The motto is “Terms apply”
  magic-user:
    file: magic-user.svg
    alt: An owl in a pointed hat tops a shield of two socks, between dragons. The motto is “Stand back”
  thief:
    file: thief.svg
    alt: Two blindfolded lions guard an IOU, while a rat drags their shield away. The motto is “Not me”
  hero:
    file: hero.svg
    alt: A hare with sword, shield and bundle leaves the wheatfields for a far tower
    focus: [50, 100]
  fight:
    file: fight.svg
    alt: A hare on a pig jousts with a huge crowned snail
    focus: [50, 100]
  town:
    file: town.svg
    alt: Beasts queue at the gate of a walled town, where a crowned snail waits
    focus: [50, 100]
  realm:
    file: realm.svg
    alt: One armed hare stands in a field of sheep below a castle
    focus: [50, 100]
  underworld:
    file: underworld.svg
    alt: A hare goes down a stair towards a dragon, and a snail waits at the top
    focus: [50, 100]
  play:
    file: play.svg
    alt: A hare plays dice with Death, and a crowned snail waits under the table
  contents:
    file: contents.svg
    alt: A tree hung with nine coats of arms, with a crowned snail at the top
  missiles:
    file: missiles.svg
    alt: A hare shoots an arrow at a crowned snail on a tower
  unarmoured:
    file: unarmoured.svg
    alt: A hare in his shirt faces a tortoise in full armour
  alignment:
    file: alignment.svg
    alt: A swan and a serpent balance in the scales, between day and night
  casting:
    file: casting.svg
    alt: A hare in a pointed hat conjures a crowned frog from a cauldron
  locks:
    file: locks.svg
    alt: A rat brings a key to a great chest, with a cat on its lid
  spells:
    file: spells.svg
    alt: An owl perches on an open book of spells
  practice:
    file: practice.svg
    alt: A hare plays the harp to a patient dog
  pack:
    file: pack.svg
    alt: A hare stoops under a tower of baggage, with a snail riding on top
  duel:
    file: duel.svg
    alt: A hare and a lion cross swords between their pavilions
    focus: [50, 100]
  doom:
    file: doom.svg
    alt: Death leads a hare, a goose and a crowned pig through a churchyard
    focus: [50, 100]
  monsters:
    file: monsters.svg
    alt: A blue dragon with red wings faces a griffin among crags
    focus: [50, 100]
  townsfolk:
    file: townsfolk.svg
    alt: A goose in a fool’s cap and a fox with a petition corner a hare in the street
  taxes:
    file: taxes.svg
    alt: A hare hands his purse to a crowned snail at the town gate
  events:
    file: events.svg
    alt: A hare flees a comet, a falling tower and a house on fire
    focus: [50, 100]
  fortune:
    file: fortune.svg
    alt: Hares rise and fall on the wheel of fortune, and the snail stays on top
  company:
    file: company.svg
    alt: Two hares sail with their purse over a sea serpent
  army:
    file: army.svg
    alt: Hares with pikes besiege a snail in a tower
    focus: [50, 100]
  census:
    file: census.svg
    alt: A round map of an island realm with one castle, one hare and some sheep
  road:
    file: road.svg
    alt: A hare carries a lantern towards a cave with eyes in it, followed by a snail
    focus: [50, 100]
  relic:
    file: relic.svg
    alt: Two white harts attend a crowned sword in a stone
  treasure:
    file: treasure.svg
    alt: A green dragon stands on a heap of gold
  house:
    file: house.svg
    alt: A hare yields under a white flag to a dragon who bears arms
    focus: [50, 100]
  tailpiece:
    file: tailpiece.svg
    alt: A crowned snail sits on a skull medallion, between sprays of ivy
    shape: box
