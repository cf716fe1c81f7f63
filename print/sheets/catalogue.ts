import type { Book, Chapter } from '../../src/model/book.ts';
import type { Paper } from './paper.ts';

export type Kind = 'pdf' | 'zine' | 'press';

export type Sides = 'both' | 'fronts' | 'backs';

/** A file that is cut from the master. */
export type SheetFile = { name: string } & (
  | { type: 'zine'; paper: Paper; grey: boolean; sides: Sides }
  | { type: 'mini-zine'; paper: Paper; grey: boolean }
  | { type: 'duplex-test'; paper: Paper }
  | { type: 'worksheet'; paper: Paper; chapter: Chapter }
  | { type: 'press' }
);

export const PRESS_FILES = {
  interior: 'press-interior.pdf',
  cover: 'press-cover.pdf',
  report: 'press-preflight.txt',
};

const papers: Paper[] = ['a4', 'letter'];

/** What a build of these kinds makes. It follows from the settings, so the site can link to it. */
export function catalogue(book: Book, kinds: Kind[]): SheetFile[] {
  const files: Record<Kind, SheetFile[]> = {
    pdf: worksheets(book),
    zine: zines(book),
    press: Object.values(PRESS_FILES).map((name) => ({ type: 'press', name })),
  };
  return [...new Set(kinds)].flatMap((kind) => files[kind]);
}

function zines({ settings: { zine } }: Book): SheetFile[] {
  const inks = zine.grey ? [false, true] : [false];
  const passes: Sides[] = zine.duplex === 'manual' ? ['both', 'fronts', 'backs'] : ['both'];
  return papers.flatMap((paper): SheetFile[] => [
    ...inks.flatMap((grey): SheetFile[] => {
      const stem = `zine-${paper}${grey ? '-grey' : ''}`;
      const folded = passes.map((sides): SheetFile => {
        const name = sides === 'both' ? `${stem}.pdf` : `${stem}-${sides}.pdf`;
        return { type: 'zine', name, paper, grey, sides };
      });
      const mini: SheetFile = { type: 'mini-zine', name: `mini-${stem}.pdf`, paper, grey };
      return zine.mini ? [...folded, mini] : folded;
    }),
    { type: 'duplex-test', name: `duplex-test-${paper}.pdf`, paper },
  ]);
}

function worksheets({ chapters }: Book): SheetFile[] {
  return chapters
    .filter((chapter) => chapter.worksheet)
    .flatMap((chapter) => {
      const taken = ['zine', 'mini-zine', 'duplex-test'].includes(chapter.slug);
      const stem = taken ? `${chapter.slug}.worksheet` : chapter.slug;
      return papers.map((paper) => ({
        type: 'worksheet',
        name: `${stem}-${paper}.pdf`,
        paper,
        chapter,
      }));
    });
}
