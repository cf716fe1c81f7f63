import { all, one } from '../../../browser/dom.ts';
import { saveFile } from '../../../browser/files.ts';
import { memoize } from '../../../memoize.ts';

/** Pixels to a square, as most virtual tabletops have it, and to a unit of a map with no grid. */
const [SQUARE, UNIT] = [70, 4];
/** Phones refuse a larger canvas. */
const MOST_PIXELS = 4096 * 4096;

const KEPT = ['fill', 'stroke', 'font-family'];

/** Saves the map beside it as a file that needs nothing from the page. */
class SaveMap extends HTMLElement {
  connectedCallback() {
    one('[name=svg]', this).onclick = () => this.#save(this.#picture().file, 'svg');
    one('[name=png]', this).onclick = () => void this.#savePixels();
  }

  #picture(): { file: Blob; width: number; height: number } {
    const shown = one<SVGSVGElement & HTMLElement>(
      '.map-stage > svg',
      this.closest('figure') ?? this,
    );
    const { x, y, width, height } = shown.viewBox.baseVal;
    const { square, credit } = this.dataset;
    const step = Number(square ?? 1);
    const wanted = square ? SQUARE : UNIT;
    // A whole number of pixels to the square, so that the grid still fits when it must be smaller.
    const scale =
      Math.min(wanted, Math.floor(Math.sqrt(MOST_PIXELS / (width * height)) * step) || 0.5) / step;

    const copy = shown.cloneNode(true) as typeof shown;
    copy.insertAdjacentHTML(
      'afterbegin',
      `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="var(--paper)"/>`,
    );
    if (credit) {
      const size = Math.min(9, width / credit.length / 0.62);
      copy.insertAdjacentHTML(
        'beforeend',
        `<rect x="${x}" y="${y + height - size * 1.4}" width="${width}" height="${size * 1.4}" fill="var(--paper)"/><text x="${x + width / 2}" y="${y + height - size * 0.4}" font-size="${size}" font-weight="normal" fill="var(--ink)"></text>`,
      );
      copy.lastElementChild?.append(credit);
    }
    // Colours are worked out in the page, by daylight, and written as any program can read them.
    copy.style.colorScheme = 'light';
    shown.after(copy);
    const parts = all('*', copy).map((part) => ({
      part,
      values: KEPT.map((name) => getComputedStyle(part).getPropertyValue(name)),
    }));
    copy.remove();
    for (const { part, values } of parts) {
      for (const [index, name] of KEPT.entries()) {
        if (name !== 'font-family' || part.localName === 'text')
          part.setAttribute(name, asRgb(values[index] ?? ''));
      }
      for (const name of ['href', 'style']) part.removeAttribute(name);
    }
    const size = { width: Math.round(width * scale), height: Math.round(height * scale) };
    for (const [name, value] of Object.entries(size)) copy.setAttribute(name, String(value));
    return {
      file: new Blob([new XMLSerializer().serializeToString(copy)], { type: 'image/svg+xml' }),
      ...size,
    };
  }

  async #savePixels() {
    const { file, width, height } = this.#picture();
    const src = `data:${file.type},${encodeURIComponent(await file.text())}`;
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    canvas.getContext('2d')?.drawImage(image, 0, 0);
    canvas.toBlob((pixels) => pixels && this.#save(pixels, 'png'));
  }

  #save(file: Blob, extension: string) {
    saveFile(`${this.dataset.name}.${extension}`, file, file.type);
  }
}

/** A mixed colour comes back in a notation that drawing programs don't know, so it is painted and read. */
const asRgb = memoize((value) => {
  const pen = /^(color|okl..)\(/.test(value) && document.createElement('canvas').getContext('2d');
  if (!pen) return value;
  pen.fillStyle = value;
  pen.fillRect(0, 0, 1, 1);
  return `rgb(${pen.getImageData(0, 0, 1, 1).data.slice(0, 3).join()})`;
});

customElements.define('rollfold-save-map', SaveMap);
