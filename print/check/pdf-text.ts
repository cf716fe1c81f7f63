import { getDocument, VerbosityLevel } from 'unpdf/pdfjs';
import type { Geometry } from '../geometry.ts';
import { BLEED } from '../master.ts';

export interface PageText {
  /** What stands above or below the text area, or on end: a running head, a folio, or part of a cover. */
  margins: string;
  body: string;
}

export interface Task {
  bytes: Uint8Array;
  geometry: Geometry;
}

/** The text that each page of a PDF really holds. It runs on the thread of `text-reader.ts`. */
export default async function readPdfText({ bytes, geometry }: Task): Promise<PageText[]> {
  const { margins, text: area } = geometry;
  const task = getDocument({ data: new Uint8Array(bytes), verbosity: VerbosityLevel.ERRORS });
  try {
    const pdf = await task.promise;
    const pages: PageText[] = [];
    for (let number = 1; number <= pdf.numPages; number++) {
      const page = await pdf.getPage(number);
      const top = (page.view[3] ?? 0) - BLEED - margins.top;
      const text = { margins: '', body: '' };
      for (const item of (await page.getTextContent()).items) {
        if (!('str' in item)) continue;
        const depth = top - Number(item.transform[5]);
        const isOnEnd = Math.abs(Number(item.transform[1])) > Math.abs(Number(item.transform[0]));
        text[depth < 0 || depth > area.height || isOnEnd ? 'margins' : 'body'] += item.str;
      }
      pages.push(text);
    }
    return pages;
  } finally {
    await task.destroy();
  }
}
