import { element, one } from '../../../browser/dom.ts';
import { showBubble } from '../bubble.ts';

/** A link to a term, which shows the definition where the reader is. */
class Term extends HTMLElement {
  connectedCallback() {
    const link = one<HTMLAnchorElement>('a', this);
    link.onclick = (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const { definition, onward } = this.dataset;
      const further = element('a', { href: link.href }, onward);
      further.onclick = () => further.closest<HTMLElement>('[popover]')?.hidePopover();
      showBubble(
        link,
        element('p', { className: 'definition', role: 'status' }, definition, further),
      );
    };
  }
}

customElements.define('rollfold-term', Term);
