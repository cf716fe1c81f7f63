import type { MiddlewareHandler } from 'astro';
import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import { normalizePath } from 'vite';
import { faultBox } from '../../../components/fault-box.ts';
import { installPath } from '../../install.ts';
import { loadFault } from '../../model/messages.ts';

const OVERLAY = `/@fs/${normalizePath(installPath('src/site/dev/overlay.ts')).replace(/^\//, '')}`;

/** While an author writes, a fault is shown in the page, which still reloads when it is mended. */
export const onRequest: MiddlewareHandler = async ({ locals, routePattern }, next) => {
  if (!routePattern.includes('rollfoldEdition') || !('rollfold' in locals)) return next();
  locals.rollfold.showsFaults = true;
  try {
    const response = await next();
    // Read to its end, since a page is still being rendered as it is sent.
    return new Response(await response.arrayBuffer(), response);
  } catch (error) {
    const message = `This page could not be made: ${error instanceof Error ? error.message : String(error)}`;
    const page = [
      h('meta', { charset: 'utf-8' }),
      h('script', { type: 'module', src: encodeURI(OVERLAY) }),
      faultBox(loadFault(message)),
    ];
    return new Response(`<!doctype html>${toHtml(page)}`, {
      headers: { 'content-type': 'text/html' },
    });
  }
};
