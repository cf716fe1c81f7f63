import { sha256 } from '@noble/hashes/sha2.js';
import { lookup } from 'mrmime';
import { SERVICE_WORKER } from '../../../model/editor-files.ts';
import { BUNDLES } from '../../../model/runtime.ts';
import { SHARED_TABLES } from '../../../render/page-tables.ts';
import { BEFORE_PAINT } from '../../../site/parts/before-paint.ts';
import { editorAddress } from '../../pipeline/open-book.ts';
import { type Answer, channelOf, NO_GUIDE, PREVIEWS, type Question } from '../address.ts';

const tab = crypto.randomUUID();
const files = new Map<string, Uint8Array | string>();
/** Each is let go once it has been served, or when many have followed it unserved. */
const pages = new Map<string, Answer>();
const MOST_WAITING = 16;
let count = 0;

const folder = () => new URL(`${PREVIEWS}${tab}/`, editorAddress()).href;

/** Answers the editor in place of a guide that did not load. One that did takes `onmessage` over. */
export const STAND_IN = `onmessage = ({ ports }) => ports[0]?.postMessage('${NO_GUIDE}')`;

const hashOf = (script: string) =>
  `'sha256-${btoa(String.fromCharCode(...sha256(new TextEncoder().encode(script))))}'`;

/** Lets pages load these, by names relative to themselves. */
export function serveFiles(given: Record<string, Uint8Array | string>): void {
  for (const [name, content] of Object.entries(given)) files.set(name, content);
}

/**
 * Gives the address of a page, for one frame to load. It can run Rollfold's scripts and no others,
 * and load what `serveFiles` was given and nothing else. With `guide`, the address of the editor's
 * own script in it, the page is reached only by messages, and Chromium gives it a thread of its own.
 */
export function servePage(html: string, guide?: string): string {
  const inline = [BEFORE_PAINT, STAND_IN].map(hashOf).join(' ');
  // Firefox checks each answer too, and takes one that a service worker made to come from its script.
  const worker = new URL(SERVICE_WORKER, editorAddress()).href;
  const policy = [
    "default-src 'none'",
    `script-src ${worker} ${folder()}${BUNDLES}/ ${folder()}${SHARED_TABLES} ${inline} ${guide ?? ''}`,
    `style-src ${worker} ${folder()} 'unsafe-inline'`,
    `img-src ${worker} ${folder()} data:`,
    `font-src ${worker} ${folder()} data:`,
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'self'",
    // The service worker answers only a page of its own origin.
    'sandbox allow-scripts allow-same-origin allow-forms allow-downloads allow-modals',
  ];
  const name = `page-${++count}.html`;
  const headers = {
    'Content-Type': 'text/html; charset=utf-8',
    'Content-Security-Policy': policy.join(';'),
    'X-DNS-Prefetch-Control': 'off',
    ...(guide && { 'Document-Isolation-Policy': 'isolate-and-require-corp' }),
  };
  pages.set(name, { body: html, headers });
  pages.delete(`page-${count - MOST_WAITING}.html`);
  return folder() + name;
}

function answer(name: string): Answer {
  const page = pages.get(name);
  if (page) return (pages.delete(name), page);
  const body = files.get(name);
  if (body === undefined) return null;
  const headers = {
    'Content-Type': lookup(name) ?? 'application/octet-stream',
    'X-Content-Type-Options': 'nosniff',
    // For a drawing that is opened as a page of its own.
    'Content-Security-Policy':
      "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox",
    // All the others are named by their contents.
    'Cache-Control': name === SHARED_TABLES ? 'no-store' : 'max-age=31536000, immutable',
  };
  return { body, headers };
}

channelOf(tab).onmessage = ({ data: { id, name } }: MessageEvent<Question>) => {
  const reply = channelOf(id);
  reply.postMessage(answer(name));
  reply.close();
};
