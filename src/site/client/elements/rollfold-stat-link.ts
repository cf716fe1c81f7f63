import { all, element, one } from '../../../browser/dom.ts';
import { showBubble } from '../bubble.ts';

/** A link to a stat block, which shows it where the reader is. */
class StatLink extends HTMLElement {
  connectedCallback() {
    const link = one<HTMLAnchorElement>('a', this);
    link.onclick = (event) => {
      const template = all<HTMLTemplateElement>('template.linked').find(
        ({ dataset }) => dataset.place === link.getAttribute('href'),
      );
      if (!template || event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      const further = element('a', { href: link.href }, this.dataset.onward);
      further.onclick = () => further.closest<HTMLElement>('[popover]')?.hidePopover();
      const block = element(
        'div',
        { className: 'linked-block', role: 'group', ariaLabel: link.textContent, tabIndex: -1 },
        document.importNode(template.content, true),
        further,
      );
      showBubble(link, block);
      block.focus({ preventScroll: true });
    };
  }
}

customElements.define('rollfold-stat-link', StatLink);
