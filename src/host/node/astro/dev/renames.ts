import type { Chapter } from '../../../../model/book.ts';

type Named = Pick<Chapter, 'slug' | 'title'>;

/** Follows chapters from one reading of the book to the next, so that an open page can follow too. */
export class Renames {
  readonly #moved = new Map<string, string>();

  note(before: Named[], after: Named[]): void {
    const only = (these: Named[], those: Named[]) =>
      these.filter(({ slug }) => !those.some((other) => other.slug === slug));
    const [gone, come] = [only(before, after), only(after, before)];
    for (const { slug } of come) this.#moved.delete(slug);
    for (const { slug, title } of gone) {
      // A chapter with no heading takes its title from its file, so both change at once.
      const lone = gone.length === 1 && come.length === 1 ? come[0] : undefined;
      const successor = come.find((chapter) => chapter.title === title) ?? lone;
      if (successor) this.#moved.set(slug, successor.slug);
    }
  }

  successorOf(slug: string): string | undefined {
    return this.#moved.get(slug);
  }
}
