title: The Salt Marsh Almanac
subtitle: Rules and rumours for the drowned parishes
authors: [The Eelby Press]
licence: MIT licence
url: https://example.com/almanac/
blurb: >-
  The sea took nine parishes in one night, and has been giving them back ever since, a spoon at a
  time. Here is all that you need to go and fetch the rest: tides, tables, and things with too many
  teeth.
