import type { MiddlewareHandler } from 'astro';

/** What `entry.ts` and this middleware pass each other in a request's `locals`. */
export interface Handover {
  props?: object;
  fault?: Error;
}

/** Does what a static build does and a server doesn't: gives a page its props, and keeps its error. */
export const onRequest: MiddlewareHandler = ({ locals, props }, next) => {
  const handover = locals as Handover;
  Object.assign(props, handover.props);
  return next().catch((fault: unknown) => {
    handover.fault = fault as Error;
    return new Response();
  });
};
