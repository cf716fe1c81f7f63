# The manual is a book too: `./run rollfold dev docs`.
title: Rollfold
subtitle: The manual
language: en-GB
licence: MIT licence
dropCaps: false
style: { web: manual.css }
chapters:
  - guide.md
  - editor.md
  - installing.md
  - writing.md
  - other-tools.md
  - blocks.md
  - characters.md
  - tables-and-dice.md
  - secrets.md
  - themes.md
  - art-and-editions.md
  - maps.md
  - printing.md
  - formats.md
  - zines-and-press.md
  - site.md
  - publishing.md
  - accessible.md
  - exports.md
  - settings.md
  - command-line.md
  - check.md
  - making-themes.md
  - components.md
  - astro.md
  - performance.md
  - architecture.md
