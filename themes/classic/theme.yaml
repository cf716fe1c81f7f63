version: 1
description: A well-made book, in Garamond with drop capitals and ruled tables, bound in patterned cloth.
ornaments:
  pattern:
    - patterns/blocks.svg
    - patterns/dice.svg
    - patterns/keys.svg
    - patterns/scales.svg
    - patterns/sprigs.svg
    - patterns/stars.svg
style:
  all: cover.css
  web: web.css
