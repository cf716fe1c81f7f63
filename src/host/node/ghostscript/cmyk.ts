import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { type PDFDocument, PDFHexString } from '@cantoo/pdf-lib';
import { loadPdf } from '../../../../print/pdf-objects.ts';
import { ghostscript, inScratchFolder } from './run.ts';
import { pressProfile } from './ink-profile.ts';
import { luma, recolour } from '../../../../print/sheets/recolour.ts';
import type { Separator } from '../../../model/host.ts';

/** Interpolation and JPEG both overshoot the profile's limit a little. In percent of ink. */
const HEADROOM = 10;

// pdfwrite ignores `-sOutputICCProfile` and takes its default, so it is given a folder of profiles in
// which that one is replaced. Ghostscript copies them itself, since some builds hold them inside.
const COPY_PROFILES = `
  [ /default_cmyk /default_gray /default_rgb /gray_to_k /lab /ps_cmyk /ps_gray /ps_rgb /sgray /srgb ] {
    20 string cvs (.icc) concatstrings /name exch def
    /from currentuserparams /ICCProfilesDir get name concatstrings (r) file def
    /to (icc/) name concatstrings (w) file def
    { from read { to exch write } { exit } ifelse } loop to closefile
  } forall`;

const CONVERT = [
  '-sDEVICE=pdfwrite',
  '-dPDFSETTINGS=/prepress',
  '-sColorConversionStrategy=CMYK',
  '-sProcessColorModel=DeviceCMYK',
  '-sICCProfilesDir=icc/',
  '-dDownsampleColorImages=false',
  '-dDownsampleGrayImages=false',
  '-dAutoRotatePages=/None',
];

// PDF/X-3 has no transparency, so a page that has any becomes one picture, at this resolution.
const PDF_X = ['-dPDFX', '-r400', '--permit-file-read=swop.icc', 'intent.ps'];

const outputIntent = (title: string) => `
  [ /GTS_PDFXVersion (PDF/X-3:2002) /Title ${PDFHexString.fromText(title).toString()} /Trapped /False /DOCINFO pdfmark
  [ /_objdef {profile} /type /stream /OBJ pdfmark
  [ {profile} << /N 4 >> /PUT pdfmark
  [ {profile} (swop.icc) (r) file /PUT pdfmark
  [ {Catalog} << /OutputIntents [ << /Type /OutputIntent /S /GTS_PDFX /Info (SWOP)
    /OutputConditionIdentifier (CGATS TR 001) /RegistryName (http://www.color.org)
    /DestOutputProfile {profile} >> ] >> /PUT pdfmark`;

/** Separates a PDF into four inks, within the shop's limit, with black text in black ink alone. */
export const toCmyk: Separator['toCmyk'] = async (pdf, shop) => {
  const document = await loadPdf(pdf);
  keepBlacks(document);
  return inScratchFolder(async (dir) => {
    const file = (name: string) => path.join(dir, name);
    await mkdir(file('icc'));
    await ghostscript(dir, ['-dNODISPLAY', '--permit-file-write=icc/', '-c', COPY_PROFILES]);
    const swop = await readFile(file('icc/default_cmyk.icc'));
    await writeFile(file('swop.icc'), swop);
    await writeFile(file('icc/default_cmyk.icc'), pressProfile(swop, shop.inkLimit - HEADROOM));
    await writeFile(file('intent.ps'), outputIntent(document.getTitle() ?? ''));
    await writeFile(file('in.pdf'), await document.save({ useObjectStreams: false }));
    await ghostscript(dir, [
      ...CONVERT,
      '-sOutputFile=out.pdf',
      ...(shop.pdfX ? PDF_X : []),
      'in.pdf',
    ]);
    return readFile(file('out.pdf'));
  });
};

/**
 * Ghostscript prints a grey in black ink, but an RGB black in all four, which blurs small type. A warm
 * or cool black counts only if text is set in it, so that a dark cover keeps its hue.
 */
function keepBlacks(document: PDFDocument): void {
  recolour(document, (colour, ofText) => {
    const chroma = Math.max(...colour) - Math.min(...colour);
    const grey = luma(colour);
    if (chroma < 0.12 && grey < 0.6 && ofText) return grey < 0.25 ? 0 : grey;
    return chroma === 0 ? grey : undefined;
  });
}
