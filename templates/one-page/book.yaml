# `rollfold build` makes pdf/sheet-a4.pdf and pdf/sheet-letter.pdf.
version: 1
title: The Salt King’s Larder
subtitle: A one-page dungeon for hungry beginners
language: en-GB
licence: MIT licence
# Try classic, storybook, riot, orbital or illuminated.
theme: compact
accent: '#a8431f'
print:
  format: sheet
  # The type is made as large as one page allows. Try `orientation: landscape` with four columns.
  pages: 1
  columns: 3
