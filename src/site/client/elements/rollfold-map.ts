import { all, one } from '../../../browser/dom.ts';
import { guardAfter } from '../../../browser/double-tap.ts';
import { announce } from '../../../browser/notice.ts';

const MOST_ZOOM = 8;
const STEP = 1.6;

/** A map that zooms, and shows the text of each place under it. */
class PlaceMap extends HTMLElement {
  #zoom = 1;

  connectedCallback() {
    const view = one('.map-view', this);
    // Back from a monster's figures, or after a reload, the party is still in its room.
    const key = `map ${all('rollfold-map').indexOf(this)}`;
    const place = (history.state as Record<string, unknown> | null)?.[key];
    const last = all('a', view).find((link) => link.getAttribute('href') === place);
    if (last) this.#open(last);

    one('[name=in]', this).onclick = () => this.#zoomTo(this.#zoom * STEP);
    one('[name=out]', this).onclick = () => this.#zoomTo(this.#zoom / STEP);
    view.onclick = (event) => {
      const link = (event.target as Element).closest('a');
      if (!link || event.ctrlKey || event.metaKey || !this.#open(link)) return;
      event.preventDefault();
      guardAfter(event, link);
      history.replaceState({ ...history.state, [key]: link.getAttribute('href') }, '');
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
    this.#zoomTo(1);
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
    const copy = text.content.cloneNode(true) as DocumentFragment;
    // A sheet in another chapter keeps what was written there.
    for (const { dataset } of all('[data-saved-as]', copy)) {
      dataset.savedAs = `${href?.replace(/\.html.*/, '')}#${dataset.savedAs}`;
    }
    panel.replaceChildren(copy);
    panel.hidden = false;
    return true;
  }
}

customElements.define('rollfold-map', PlaceMap);
