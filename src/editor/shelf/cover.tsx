/** Stands for a book on the shelf. */
export function Cover({ title }: { title: string }) {
  return (
    <span class="book-cover" aria-hidden>
      <span>{title}</span>
    </span>
  );
}
