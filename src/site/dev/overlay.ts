import type { Message } from '../../model/book.ts';
import css from './overlay.css?inline';
import './pin-line.ts';

function element(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const node = Object.assign(document.createElement(tag), { className });
  node.append(...children);
  return node;
}

/** Shows what `rollfold check` would say, over the page. Errors open it; warnings wait to be asked. */
function show(messages: Message[]): void {
  if (messages.length === 0) return;
  const errors = messages.filter(({ severity }) => severity === 'error');
  const warnings = messages.filter(({ severity }) => severity === 'warning');
  const items = [...errors, ...warnings].map(({ severity, file, line, message, rule }) =>
    element(
      'li',
      severity,
      element('b', '', `${file}:${line}`),
      ` ${message} `,
      element('i', '', rule),
    ),
  );
  const summary = element('summary', '', `Errors: ${errors.length} · Warnings: ${warnings.length}`);
  const panel = element(
    'details',
    errors.length > 0 ? 'error' : 'warning',
    summary,
    element('ul', '', ...items),
  );
  panel.toggleAttribute('open', errors.length > 0);

  const host = document.createElement('rollfold-messages');
  host.attachShadow({ mode: 'open' }).append(element('style', '', css), panel);
  // Outside the body, which the print preview takes over.
  document.documentElement.append(host);
}

import.meta.hot?.on('rollfold:messages', show);
import.meta.hot?.send('rollfold:ask');
