declare namespace App {
  interface Locals {
    rollfold: import('./model/context.ts').Context;
  }
}

declare module 'virtual:rollfold/site' {
  export const site: import('./model/site.ts').Site;
}

declare module 'virtual:rollfold/chapters' {
  /** The compiled `.mdx` chapters, by slug. */
  export const compiled: Map<string, () => Promise<import('astro').MDXInstance<object>>>;
}
