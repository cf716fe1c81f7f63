export interface About {
  /**
   * An `error` stops a build unless the book says otherwise. A `fatal` one always does, since there
   * is nothing sound to build.
   */
  severity: 'warning' | 'error' | 'fatal';
  /** What it finds, for docs/check.md. */
  summary: string;
}

const warning = (summary: string): About => ({ severity: 'warning', summary });
const error = (summary: string): About => ({ severity: 'error', summary });
const fatal = (summary: string): About => ({ severity: 'fatal', summary });

/** The rules that a step raises in the course of its own work: one to a line, in order of id. */
// prettier-ignore
export const RAISED = {
  'art-option': warning("A picture's option with a value that it can't have."),
  'book-missing': fatal('No folder, or no chapters in it.'),
  'cell-extra': warning('A table row with more cells than its header.'),
  'chapter-missing': fatal('An entry of `chapters` matches no file.'),
  'chapter-unlisted': warning("A chapter's file that is in neither `chapters` nor `exclude`."),
  'coarse-image': warning('From `build`: a picture under 100 ppi at the size that it is placed.'),
  'comment-unclosed': warning('`<!--` with no `-->`.'),
  'component-in-md': warning("A component's tag in `.md`."),
  'component-prop': warning('An unknown prop or a bad value. An error where an `Edition` has no `id`.'),
  'component-unknown': fatal('A tag in `.mdx` that is neither built in nor imported.'),
  'dice-call': warning("A call of Obsidian's Dice Roller that a book can't make."),
  'dice-notation': warning("Dice that can't be rolled. An error in `Odds`."),
  'directive-unclosed': warning('A `:::` block with no end.'),
  'directive-unknown': warning('A directive that is not built in.'),
  'edition-invalid': fatal("An unknown setting of an edition, or a value that it can't have."),
  'edition-missing': fatal('An entry of `editions` with no `edition.yaml`.'),
  'edition-syntax': fatal('An `edition.yaml` that is not valid YAML.'),
  'edition-unknown': warning("A passage for an edition that the book doesn't have."),
  'file-empty': warning('A chapter with nothing in it.'),
  'file-encoding': fatal('Text that is not UTF-8.'),
  'file-nesting': fatal('Lists, quotes or tags nested thousands deep.'),
  'file-size': fatal('A file over 4 MB.'),
  'file-unreadable': fatal("A file that the system won't open."),
  'footnote-unused': warning('A footnote that no mark leads to.'),
  'foundry-depth': warning('From `export`: links that lead more tables deep than Foundry follows.'),
  'foundry-links': warning('From `export foundry`: links between tables, which only a module keeps.'),
  'front-matter': warning('Front matter that is not valid YAML, or a value of the wrong kind.'),
  'generator-text': warning('An empty generator. An error where it has over 20,000 characters.'),
  'host-file-size': warning('From `build`: a file of the site over the 25 MiB that Cloudflare Pages takes.'),
  'html-removed': warning('A script, style, form or embed in `.md`. An embed leaves a link.'),
  'id-duplicate': warning('One id twice in a chapter.'),
  'link-anchor': warning('A link to a heading or id that its chapter lacks.'),
  'link-dead': warning('A link to no chapter.'),
  'load': fatal('From `dev`: the book could not be read again after a change.'),
  'mdx-code': fatal("Code in an `.mdx` chapter that can't run."),
  'mdx-syntax': fatal("MDX that can't be parsed."),
  'missing-alt': warning('A picture without alt text.'),
  'missing-credit': warning("An edition's picture without a credit."),
  'missing-face': warning('A body font without italic or bold.'),
  'missing-file': fatal("A font, ornament or style sheet that isn't there."),
  'missing-image': warning("A picture that isn't there, is remote, or is outside the book."),
  'missing-slot': warning('A picture slot that an edition leaves empty.'),
  'pdf-accessible': warning('From `build`: what keeps the booklet from being marked as PDF/UA-1.'),
  'press-black-text': warning('For the press: text that is heavy in all four inks.'),
  'press-colour': warning('For the press: CMYK was wanted, and Ghostscript would not run.'),
  'press-crop-marks': warning('For the press: marks, where the shop wants none.'),
  'press-fonts': warning('For the press: a font that is not embedded, or is Type 3.'),
  'press-ink': warning("For the press: more ink than the shop's limit."),
  'press-page-count': warning('For the press: a count that does not suit the binding or the shop.'),
  'press-page-size': warning('For the press: a wrong Trim or Bleed box.'),
  'press-pictures': warning('For the press: a picture under 300 ppi at its placed size.'),
  'press-safe-margins': warning('For the press: text nearer the trim or a fold than the shop allows.'),
  'press-spine': warning('For the press: a spine whose width is only an estimate.'),
  'press-transparency': warning('For the press: text that was flattened into a picture.'),
  'print-clipped': error('From `build`: text outside the page, or outside a box that hides it.'),
  'print-covered': error('From `build`: text that a picture or a box lies over.'),
  'print-glyph': warning('From `build`: a character that no font has.'),
  'print-lost': error('From `build`: text that is not on its page, or not in the PDF.'),
  'print-overfull': error('From `build`: a `:::page`, `:::spread` or inside cover that holds too much.'),
  'print-pages': error("From `build`: the book can't be set in `print.pages` pages."),
  'print-picture': warning("From `build`: a picture that didn't load. A placeholder is printed."),
  'print-qr': warning('From `build`: `print.qr` without a `url` for the codes to open.'),
  'print-remote': warning("From `build`: a file from elsewhere. Only the book's own are loaded."),
  'print-repeated': error('From `build`: text that is printed twice.'),
  'print-script': error('From `build`: a chapter in a script that no font has.'),
  'print-stuck': fatal('From `build`: a block of which nothing can be set on any page.'),
  'settings-invalid': fatal("An unknown setting, or a value that it can't have."),
  'settings-syntax': fatal('`book.yaml` is not valid YAML.'),
  'settings-version': fatal('Settings from a newer Rollfold.'),
  'style-file': warning("A file that a style sheet names or imports, and that can't be used."),
  'table-file': fatal("A `Roller`'s spreadsheet that is missing, outside the book, or can't be read as a table."),
  'table-formula': warning("A spreadsheet's cell that holds a failed formula, such as `#NAME?`."),
  'table-id': warning("An id that is given twice, or has characters that an id can't."),
  'table-plain': warning('A table that may be meant to roll, and is left plain.'),
  'table-unknown': warning('A `Roller` with no table in it. An error where it names an id that no table has.'),
  'template-tag': warning("Liquid, or another tool's `{{ … }}`."),
  'theme-invalid': fatal("An unknown setting of a theme, a value that it can't have, or a loop of `extends`."),
  'theme-missing': fatal('A theme that is not built in, not installed, or has no `theme.yaml`.'),
  'theme-syntax': fatal('A `theme.yaml` that is not valid YAML.'),
  'unreadable-image': warning('From `build`: a broken picture, or a crop or point outside it.'),
  'zine-thick': warning('From `build`: more sheets than fold and staple well.'),
};

export type RuleId = keyof typeof RAISED;
