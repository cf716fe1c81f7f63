import { one } from '../../../browser/dom.ts';
import { onFile } from '../../../browser/files.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { button, notify } from '../../../browser/notice.ts';
import { say } from '../../../browser/say.ts';
import { SavedBlank, word } from '../sheets/store.ts';

/** Pixels along the longer side: some 30 kB of the 5 MB that a browser stores. */
const SIZE = 400;

/** A frame for a picture of the reader's own. */
class Portrait extends SavedBlank {
  override connectedCallback() {
    super.connectedCallback();
    onFile(one<HTMLInputElement>('input', this), (file) =>
      shrink(file).then(
        (url) => (this.value = url),
        () => notify(word('portraitRefused', { file: file.name })),
      ),
    );
    one('button', this).onclick = (event) => {
      const { value = '' } = this;
      notify(
        say('sheetCleared'),
        button(say('undo'), () => (this.value ||= value)),
      );
      this.value = '';
      guardAfter(event);
    };
  }

  protected show() {
    const { value } = this;
    // An imported file could name a picture on another site.
    const url = typeof value === 'string' && value.startsWith('data:image/') ? value : '';
    const picture = one<HTMLImageElement>('img', this);
    if (url && picture.src !== url) picture.src = url;
    picture.hidden = one('button', this).hidden = !url;
  }
}

async function shrink(file: File): Promise<string> {
  const picture = await createImageBitmap(file);
  const scale = Math.min(1, SIZE / Math.max(picture.width, picture.height));
  const [width, height] = [Math.ceil(picture.width * scale), Math.ceil(picture.height * scale)];
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  // What is clear would otherwise turn black.
  Object.assign(pen, { fillStyle: 'white', imageSmoothingQuality: 'high' }).fillRect(
    0,
    0,
    width,
    height,
  );
  pen.drawImage(picture, 0, 0, width, height);
  return canvas.toDataURL('image/jpeg', 0.8);
}

customElements.define('rollfold-portrait', Portrait);
