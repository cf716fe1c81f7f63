version: 1
id: death-and-taxes
title: Death & Taxes
subtitle: A fantasy game of two certainties
language: en-GB
licence: MIT licence
blurb: >-
  You have crossed the river, robbed the wight and outrun the dragon. Now there is a man at the gate
  who wants to measure your beard. Here is a whole fantasy game in forty pages: spells you can drop
  on your foot, duels that end in one stroke, dungeons that pay dividends, and twenty ways to be
  taxed. For a referee, a few friends and the usual dice.
chapters:
  - play.mdx
  - hero.mdx
  - fighter.mdx
  - cleric.mdx
  - magic-user.mdx
  - thief.mdx
  - spells.mdx
  - practice.mdx
  - pack.mdx
  - market.mdx
  - fight.mdx
  - afflictions.mdx
  - duels.mdx
  - town.mdx
  - taxes.mdx
  - events.mdx
  - fortunes.mdx
  - realm.mdx
  - armies.mdx
  - companies.mdx
  - underworld.mdx
  - monsters.mdx
  - treasure.mdx
  - relics.mdx
  - house-rules.mdx
  - character-sheet.mdx
  - colophon.mdx
print:
  pages: 40
  margins: { top: 19.9, bottom: 18.6, inner: 15.5, outer: 15.5 }
  index: false
style: { print: print.css }
editions: [smith, woodcut, armorial]
