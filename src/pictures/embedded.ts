import { percentDecode } from '../model/percent.ts';

const EMBEDDED = /^data:image\/(?:avif|gif|jpe?g|png|svg|tiff|webp)(?:\+xml)?((?:;[^;,]*)*),/i;

/** Whether a picture is written into the text, as Google Docs exports them. */
export const isEmbedded = (reference: string): boolean => EMBEDDED.test(reference);

/** What a message calls a picture. An embedded one's address is the whole picture. */
export const shortName = (reference: string): string =>
  reference.startsWith('data:') ? `${reference.slice(0, 14)}…` : reference;

/** The file that an embedded picture holds. A damaged one gives bytes that are no picture. */
export function embeddedFile(reference: string): Uint8Array {
  const [head = '', parameters = ''] = EMBEDDED.exec(reference) ?? [];
  const body = percentDecode(reference.slice(head.length));
  return parameters.endsWith(';base64')
    ? Uint8Array.from(fromBase64(body), (letter) => letter.charCodeAt(0))
    : new TextEncoder().encode(body);
}

function fromBase64(text: string): string {
  try {
    return atob(text);
  } catch {
    return '';
  }
}
