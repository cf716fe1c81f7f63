import type { Page } from 'playwright-core';
import type { Message } from '../../../model/book.ts';
import { MM, type Paper, PAPER_NAMES, PAPERS } from '../../../../print/sheets/paper.ts';
import { loadPdf } from '../../../../print/pdf-objects.ts';
import { findDecks, type Overfull, setCards } from '../../../../print/cards/in-page.ts';
import { planCards } from '../../../../print/cards/plan.ts';
import { PrintScaling } from '@cantoo/pdf-lib';

/** Sheets of every card in the book, at true size. `url` is the edition's `print-preview.html`. */
export async function makeCards(
  page: Page,
  url: string,
): Promise<{ sheets: Map<Paper, Uint8Array>; messages: Message[] }> {
  try {
    // Without its script the page keeps the book's text and styles, and lays nothing out.
    const { origin } = new URL(url);
    await page.route('**', (route) => {
      const request = route.request();
      const wanted = request.resourceType() !== 'script' && request.url().startsWith(`${origin}/`);
      return wanted ? route.continue() : route.abort();
    });
    await page.goto(url, { timeout: 0 });
    const decks = await page.evaluate(findDecks);

    const sheets = new Map<Paper, Uint8Array>();
    let overfull: Overfull[] = [];
    for (const name of PAPER_NAMES) {
      const size = PAPERS[name];
      const paper = { width: size.width / MM, height: size.height / MM };
      overfull = await page.evaluate(setCards, { sides: planCards(decks, paper), paper });
      const pdf = await loadPdf(await page.pdf({ preferCSSPageSize: true, printBackground: true }));
      // Chromium rounds the sheet's size, which would move the backs off their fronts.
      for (const side of pdf.getPages()) {
        side.setMediaBox(0, side.getHeight() - size.height, size.width, size.height);
      }
      pdf.catalog.getOrCreateViewerPreferences().setPrintScaling(PrintScaling.None);
      sheets.set(name, await pdf.save());
    }
    return { sheets, messages: overfull.map(overfullMessage) };
  } finally {
    await page.close();
  }
}

const overfullMessage = ({ title, file, line, excess }: Overfull): Message => ({
  rule: 'card-overfull',
  severity: 'error',
  file,
  line,
  subject: title,
  message: `The card “${title}” does not hold its words, even in small type. Cut about ${Math.ceil(excess * 20) * 5}% of them, or give the cards a larger \`size\`.`,
});
