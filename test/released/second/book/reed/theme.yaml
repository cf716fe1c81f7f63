version: 1
description: Compact, in green, with a flourish.
extends: compact
palette:
  light: { accent: darkgreen }
ornaments:
  flourish: [fern.svg]
style: { all: style.css }
page:
  - typeSize: 9
  - when: { trim: large }
    typeSize: 10
