import type { VFile } from 'vfile';
import { refuse, warn } from '../markdown/report.ts';
import type { Font, OwnedFile, Sheet } from '../model/look.ts';
import type { PageRule } from '../model/page-style.ts';
import type { Design } from '../model/settings/look.ts';
import { ArtError, findFile, type Home } from '../pictures/locate.ts';
import { assembleSvg, isSvg } from '../pictures/svg.ts';
import { completePalette } from './palette.ts';
import { readSheet, type SheetFault } from './style-sheets.ts';

/** A YAML file that names other files, and takes the messages about them. */
export interface Declaration {
  file: VFile;
  lineOf: (path: readonly PropertyKey[]) => number;
  home: Home;
  /** Its own folder, from which its paths start. */
  folder: string;
}

/** What one theme, `book.yaml` or one edition says about the look, with its files found. */
export interface FoundDesign extends Omit<Design, 'fonts' | 'ornaments' | 'style' | 'paper'> {
  fonts: Record<string, Font>;
  /** The alternatives for each; none where an inherited one is dropped. */
  ornaments: Record<string, OwnedFile[]>;
  style: Sheet[];
  paper?: { colour: string | undefined; texture: OwnedFile | undefined } | undefined;
  page?: PageRule[] | undefined;
  credit?: string | undefined;
}

/** Finds the file that is named at `keys`, or reports why it can't be used. */
export function findDeclared(
  { file, lineOf, home, folder }: Declaration,
  reference: string,
  keys: string[],
  rule: 'missing-file' | 'missing-image' = 'missing-file',
) {
  try {
    const found = findFile(reference, home, folder);
    if (isSvg(found.file)) assembleSvg(found.file, found.home, completePalette().light);
    return found;
  } catch (error) {
    if (!(error instanceof ArtError)) throw error;
    (rule === 'missing-file' ? refuse : warn)(file, rule, lineOf(keys), `${error.message}.`);
    return undefined;
  }
}

/** Finds the files that a design names, and reports what is amiss. */
export function findDesign(
  { fonts = {}, ornaments = {}, style = {}, paper, ...design }: Design,
  declaration: Declaration,
  { owner, report }: { owner: Sheet['owner']; report: SheetFault },
): FoundDesign {
  const find = (reference: string | false | undefined, ...keys: string[]) => {
    const found = reference && findDeclared(declaration, reference, keys);
    return found ? [found] : [];
  };
  const owned = ({ file, home }: { file: string; home: Home }) => ({ file, home: home.source.dir });
  const { palette, bleed, ragged, dropCaps, runningHeads, exactAccent, manner, titleIcons } =
    design;
  const found: FoundDesign = {
    ...{ palette, bleed, ragged, dropCaps, runningHeads, exactAccent, manner, titleIcons },
    fonts: {},
    ornaments: {},
    style: Object.entries(style).flatMap(([medium, name]) =>
      find(name, 'style', medium).map((sheet) => ({ medium, owner, ...readSheet(sheet, report) })),
    ),
    paper: paper && {
      colour: paper.colour,
      texture: find(paper.texture, 'paper', 'texture').map(owned)[0],
    },
  };

  for (const [role, { name, credit, licence, ...files }] of Object.entries(fonts)) {
    const faces: Font['faces'] = Object.fromEntries(
      Object.entries(files).flatMap(([face, reference]) =>
        find(reference, 'fonts', role, face).map(({ file }) => [face, file]),
      ),
    );
    if (faces.regular) found.fonts[role] = { name, credit, licence, faces };
    if (role === 'body' && !(files.italic && files.bold)) {
      const reason = 'The body font needs `italic` and `bold` files too, or emphasis is lost.';
      warn(declaration.file, 'missing-face', declaration.lineOf(['fonts', role]), reason);
    }
  }
  for (const [name, choices] of Object.entries(ornaments)) {
    found.ornaments[name] = [choices]
      .flat()
      .flatMap((each) => find(each, 'ornaments', name).map(owned));
  }
  return found;
}
