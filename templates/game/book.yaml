# A whole game in plain Markdown. On the site, its dice use the numbers on the reader's own sheet.
version: 1
title: Signature Required
subtitle: A game of delivering the post in the asteroid belt
language: en-GB
licence: MIT licence
blurb: >-
  Nine thousand rocks have an address, and the Belt Post has promised to reach them all. You have a van older than your mother, most of a tank of air, and a parcel that has started to hum. For a referee and one to four players, with a handful of dice and an evening.
# Try classic, compact, storybook, riot or illuminated.
theme: orbital
cover:
  icon: astronaut-helmet
print:
  trim: 6x9in
  # The book grows as you write. Once it is done, add `pages: 12`, or any other count, to fit it exactly.
  contents: false
  index: false
