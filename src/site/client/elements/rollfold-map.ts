import { all, one } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { announce } from '../../../browser/notice.ts';

const MOST_ZOOM = 8;
const STEP = 1.6;
const LEGIBLE_PX = 12;
/** Any more would show too little of a large map. */
const MOST_AT_FIRST = 2.5;
const SETTLED_MS = 150;

/** How the reader left a map. */
interface Left {
  place: string | null | undefined;
  zoom: number;
  left: number;
  top: number;
}

/** A map that zooms, and shows the text of each place under it. */
class PlaceMap extends HTMLElement {
  #zoom = 1;

  connectedCallback() {
    const view = one('.map-view', this);
    // Back from a monster's figures, or after a reload, the party is still in its room.
    const key = `map ${all('rollfold-map').indexOf(this)}`;
    const left = (history.state as Record<string, Left | undefined> | null)?.[key];
    const last = all('a', view).find((link) => link.getAttribute('href') === left?.place);
    if (last) this.#open(last);

    let settling = 0;
    const remember = () => {
      const place = view.querySelector('[aria-current]')?.getAttribute('href');
      const now: Left = { place, zoom: this.#zoom, left: view.scrollLeft, top: view.scrollTop };
      history.replaceState({ ...history.state, [key]: now }, '');
    };
    // Safari refuses a page that changes its history too often.
    view.onscroll = () => {
      clearTimeout(settling);
      settling = window.setTimeout(remember, SETTLED_MS);
    };
    this.onclick = remember;

    one('[name=in]', this).onclick = () => this.#zoomTo(this.#zoom * STEP);
    one('[name=out]', this).onclick = () => this.#zoomTo(this.#zoom / STEP);
    view.onclick = (event) => {
      const link = (event.target as Element).closest('a');
      if (!link || event.ctrlKey || event.metaKey || !this.#open(link)) return;
      event.preventDefault();
      guardAfter(event, link);
      // Enough to show the start of the text, and never so much that the map is lost.
      const panel = one('.map-place', this);
      const short = panel.getBoundingClientRect().top + innerHeight * 0.25 - innerHeight;
      if (short > 0) scrollBy({ top: short });
      announce(panel.innerText);
    };

    let span: number | undefined;
    view.addEventListener('touchstart', () => (span = undefined), { passive: true });
    view.addEventListener(
      'touchmove',
      (event) => {
        const [thumb, finger] = event.touches;
        if (!thumb || !finger) return;
        if (event.cancelable) event.preventDefault();
        const now = Math.hypot(thumb.clientX - finger.clientX, thumb.clientY - finger.clientY);
        const middle = {
          x: (thumb.clientX + finger.clientX) / 2,
          y: (thumb.clientY + finger.clientY) / 2,
        };
        this.#zoomTo((this.#zoom * now) / (span ?? now), middle);
        span = now;
      },
      { passive: false },
    );
    this.#zoomTo(left?.zoom ?? this.#legibleZoom());
    if (left) view.scrollTo(left);
  }

  /** On a phone a hex map opens enlarged, so that its names can be read. */
  #legibleZoom(): number {
    const name = this.querySelector<SVGTextElement>('.hex-name');
    const size =
      name && parseFloat(getComputedStyle(name).fontSize) * (name.getScreenCTM()?.a ?? 0);
    return size ? Math.min(MOST_AT_FIRST, LEGIBLE_PX / size) : 1;
  }

  /** The part of the map under `fixed` stays there. */
  #zoomTo(zoom: number, fixed?: { x: number; y: number }) {
    const view = one('.map-view', this);
    const stage = one('.map-stage', this);
    const frame = view.getBoundingClientRect();
    const { x, y } = fixed ?? { x: frame.x + frame.width / 2, y: frame.y + frame.height / 2 };
    const before = stage.getBoundingClientRect();
    this.#zoom = Math.max(1, Math.min(MOST_ZOOM, zoom));
    // The frame keeps its height, so that the buttons under it stay under the finger.
    view.style.height = this.#zoom > 1 ? getComputedStyle(view).height : '';
    view.style.setProperty('--zoom', String(this.#zoom));
    const after = stage.getBoundingClientRect();
    const scale = after.width / before.width || 1;
    view.scrollBy(after.x + (x - before.x) * scale - x, after.y + (y - before.y) * scale - y);
    one<HTMLButtonElement>('[name=in]', this).disabled = this.#zoom === MOST_ZOOM;
    one<HTMLButtonElement>('[name=out]', this).disabled = this.#zoom === 1;
  }

  #open(link: Element): boolean {
    const href = link.getAttribute('href');
    const text = all<HTMLTemplateElement>('template', this).find(
      ({ dataset }) => dataset.place === href,
    );
    if (!text) return false;
    this.querySelector('[aria-current]')?.removeAttribute('aria-current');
    link.setAttribute('aria-current', 'true');
    const panel = one('.map-place', this);
    panel.replaceChildren(document.importNode(text.content, true));
    panel.hidden = false;
    return true;
  }
}

customElements.define('rollfold-map', PlaceMap);
