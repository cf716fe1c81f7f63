version: 1
title: By night
credit: The Fen Press
licence: CC0
pictures:
  gate: { file: ../../mark.svg, alt: The gate by night }
