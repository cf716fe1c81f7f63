import type { GetStaticPaths } from 'astro';
import { site } from 'virtual:rollfold/site';

export const editionPaths = (() =>
  site.editions.map(({ folder }) => ({
    params: { rollfoldEdition: folder || undefined },
  }))) satisfies GetStaticPaths;

export const chapterPaths = (() =>
  site.editions.flatMap(({ book, folder }) =>
    book.chapters.map((chapter) => ({
      params: { rollfoldEdition: folder || undefined, slug: chapter.slug },
      props: { chapter },
    })),
  )) satisfies GetStaticPaths;
