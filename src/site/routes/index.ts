import type { Root } from 'hast';
import type { Book } from '../../model/book.ts';
import type { Context } from '../../model/context.ts';
import { chapterPage } from './chapter.ts';
import { coverPage } from './cover.ts';
import { printItPage } from './print-it.ts';
import { refereeScreenPage } from './referee-screen.ts';

export type Route = (context: Context) => Root;

/** The pages of an edition's book, by file name without `.html`. */
export const routesOf = ({ chapters }: Book): Map<string, Route> =>
  new Map([
    ['index', coverPage],
    ['referee-screen', refereeScreenPage],
    ['print-it', printItPage],
    ...chapters.map((chapter): [string, Route] => [
      chapter.slug,
      (context) => chapterPage(chapter, context),
    ]),
  ]);
