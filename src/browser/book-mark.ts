const { book, saves, opening, idStated } = document.documentElement.dataset;

/** What a file that a reader exports says of its book. */
export const bookMark = { book, opening };

/** Whether a file is from this book under any title, judged as `BEFORE_PAINT` judges an address. */
export function isFromThisBook(file: Record<string, unknown>): boolean {
  if (file.book === book || file.book === saves) return true;
  if (idStated !== undefined || !opening || typeof file.opening !== 'string') return false;
  const [was, is] = [file.opening.split(' '), opening.split(' ')];
  return is.filter((name) => was.includes(name)).length * 2 > Math.min(was.length, is.length);
}
