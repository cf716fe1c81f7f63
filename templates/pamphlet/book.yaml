# `rollfold build` makes pdf/pamphlet-a4.pdf and pdf/pamphlet-letter.pdf: print both sides, and fold in three.
version: 1
title: The Bell Under Mardle Weir
subtitle: A pamphlet adventure for one wet evening
language: en-GB
licence: MIT licence
# Try classic, compact, storybook, orbital or illuminated.
theme: riot
cover:
  icon: ringing-bell
print:
  # The type is made as large as six panels allow. Each `::page-break` starts a panel.
  format: pamphlet
