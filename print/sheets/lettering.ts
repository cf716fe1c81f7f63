import type { PDFDocument, PDFFont } from '@cantoo/pdf-lib';
import * as fontkit from 'fontkit';
import type { Host } from '../../src/model/host.ts';

/** The face for the few words that are not set in the browser: the spine and the duplex test. */
export async function embedLettering(document: PDFDocument, host: Host): Promise<PDFFont> {
  document.registerFontkit(fontkit);
  const file =
    host.open('npm:@expo-google-fonts/eb-garamond')?.read('500Medium/EBGaramond_500Medium.ttf') ??
    '';
  return document.embedFont(file, { subset: true, customName: 'EBGaramond-Medium' });
}

export function canSet(font: PDFFont, text: string): boolean {
  const known = new Set(font.getCharacterSet());
  return [...text].every((character) => known.has(character.codePointAt(0) ?? 0));
}
