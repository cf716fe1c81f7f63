import type * as make from './make.ts';

/** One of the functions of `make.ts`, which is loaded when first needed. */
const onDemand = <Name extends keyof typeof make>(name: Name) =>
  (async (...given: unknown[]) => {
    const loaded = (await import('./make.ts'))[name] as (...given: unknown[]) => unknown;
    return loaded(...given);
  }) as (typeof make)[Name];

export const outputs = {
  pagesToPrint: onDemand('pagesToPrint'),
  cutPdf: onDemand('cutPdf'),
  makeSite: onDemand('makeSite'),
  makeEpub: onDemand('makeEpub'),
  makeTables: onDemand('makeTables'),
};
