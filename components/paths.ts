import type { GetStaticPaths } from 'astro';
import { site } from 'virtual:rollfold/site';

export const editionPaths = (() =>
  site.editions.map(({ folder }) => ({
    params: { rollfoldEdition: folder || undefined },
  }))) satisfies GetStaticPaths;

export const chapterPaths = (() =>
  editionPaths().flatMap(({ params }) =>
    site.book.chapters.map((chapter) => ({
      params: { ...params, slug: chapter.slug },
      props: { chapter },
    })),
  )) satisfies GetStaticPaths;
