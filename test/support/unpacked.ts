import { gunzipSync } from 'node:zlib';
import { unzipSync } from 'fflate';
import { create } from 'fontkit';
import { getDocument } from 'pdfjs-dist/legacy/build/pdf.mjs';

async function pdfText(bytes) {
  const task = getDocument({ data: new Uint8Array(bytes) });
  const pdf = await task.promise;
  const parts = [
    await pdf.getOutline(),
    (await pdf.getMetadata()).info,
    await pdf.getDestinations(),
  ];
  for (let number = 1; number <= pdf.numPages; number++) {
    const page = await pdf.getPage(number);
    const { items } = await page.getTextContent();
    parts.push(
      items.map(({ str }) => str).join(''),
      await page.getAnnotations(),
      await page.getStructTree(),
    );
  }
  await task.destroy();
  return JSON.stringify(parts).replaceAll('\u00ad', '');
}

/** All that can be read from a file, once it is unpacked. */
export async function textOf(name, bytes) {
  if (name.endsWith('.pdf')) return (await pdfText(bytes)) + bytes.toString('latin1');
  if (/\.(epub|zip)$/.test(name))
    return Object.entries(unzipSync(bytes))
      .map(([inner, data]) => (/\.[ot]tf$/.test(inner) ? inner : inner + Buffer.from(data)))
      .join();
  if (name.endsWith('.woff2')) return String.fromCodePoint(...create(bytes).characterSet);
  return String(bytes[0] === 0x1f && bytes[1] === 0x8b ? gunzipSync(bytes) : bytes);
}
