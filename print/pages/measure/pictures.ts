import type { Message } from '../../../src/model/book.ts';
import { marksOf } from '../marks.ts';
import { placeOf } from './blocks.ts';

/** Waits for every picture. One that doesn't load becomes a placeholder and a warning. */
export async function loadPictures(galley: HTMLElement): Promise<Message[]> {
  const pictures = [...galley.querySelectorAll('img')];
  await Promise.all(pictures.map(settled));
  return pictures
    .filter((picture) => picture.naturalWidth === 0)
    .map((picture) => {
      const place = placeOf(picture);
      const source = picture.getAttribute('src')?.slice(0, 200);
      const placeholder = document.createElement('span');
      placeholder.className = 'missing-picture';
      placeholder.textContent = [marksOf(galley).missingPicture, picture.alt || source].join(': ');
      picture.replaceWith(placeholder);
      const message = `The picture ${source} is not one of the book's own files, so a placeholder is printed.`;
      return { rule: 'print-picture', severity: 'warning', ...place, message };
    });
}

async function settled(picture: HTMLImageElement): Promise<void> {
  picture.loading = 'eager';
  if (picture.complete) return;
  await new Promise((resolve) => {
    picture.addEventListener('load', resolve);
    picture.addEventListener('error', resolve);
  });
}
