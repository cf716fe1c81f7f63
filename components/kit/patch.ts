const alike = (old: Element, fresh: Element) =>
  old.tagName === fresh.tagName &&
  old.getAttribute('data-name') === fresh.getAttribute('data-name');

const isControl = (node: Node) =>
  node instanceof HTMLInputElement || node instanceof HTMLSelectElement;

function patchNode(old: ChildNode, fresh: ChildNode) {
  if (old.isEqualNode(fresh)) return;
  if (!(old instanceof Element && fresh instanceof Element && alike(old, fresh))) {
    return old.replaceWith(fresh);
  }
  // A mistake stays, with its message, until the reader mends it.
  if (old.matches('.field:has([aria-invalid])')) return;
  const value = isControl(fresh) ? fresh.value : '';
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const wanted = fresh.getAttribute(name);
    if (name === 'open' || wanted === old.getAttribute(name)) continue;
    if (wanted === null) old.removeAttribute(name);
    else old.setAttribute(name, wanted);
  }
  patch(old, fresh);
  const beingTyped = old === document.activeElement && old.matches('input:not([type=checkbox])');
  if (isControl(old) && !beingTyped) {
    old.value = value;
    if (old instanceof HTMLInputElement) old.checked = old.defaultChecked;
  }
}

/** Gives `parent` the children of `model`, keeping what nodes it can: they hold focus and caret. */
export function patch(parent: ParentNode, model: ParentNode): void {
  const [olds, freshes] = [[...parent.childNodes], [...model.childNodes]];
  freshes.forEach((fresh, index) => {
    const old = olds[index];
    if (old) patchNode(old, fresh);
    else parent.append(fresh);
  });
  for (const surplus of olds.slice(freshes.length)) surplus.remove();
}
