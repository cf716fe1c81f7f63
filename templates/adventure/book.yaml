# `rollfold build` makes the referee's copy. `rollfold build --players --out players` leaves out the secrets.
version: 1
title: The Late Assessor
subtitle: An adventure for Death & Taxes
language: en-GB
licence: MIT licence
blurb: >-
  Odo Quill died a year ago, and has not missed a day’s work since. Now he is billing the churchyard,
  and the churchyard is paying. Somebody must cross the fen, wait their turn, and tell him. One or two
  evenings, for three to five heroes of levels 1 to 3.
# Try compact, storybook, riot, orbital or illuminated.
theme: classic
accent: '#1f5c5a'
cover:
  file: cover.svg
  place: plate
  alt: Under a moon like a penny, skeletons queue along a causeway to a half-sunk house with one lit window
print:
  pages: 16
  contents: false
  index: false
