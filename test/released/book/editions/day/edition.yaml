version: 1
title: By day
credit: The Fen Press
licence: CC0
pictures:
  gate: { file: ../../mark.svg, alt: The gate by day }
