/** An iPhone's own format. Patents keep its decoder out of sharp, and out of most browsers. */
export const isHeic = (bytes: Uint8Array): boolean =>
  /^ftyp(hei[cxms]|hev[cx]|mif1)/.test(String.fromCharCode(...bytes.subarray(4, 12)));

export const HEIC_ADVICE =
  'it is in the HEIC format. Export it from your photo app as JPEG or PNG, and use that file';
