declare namespace App {
  interface Locals {
    rollfold: import('./model/context.ts').Context;
  }
}

declare module 'virtual:rollfold/runs' {
  export const runs: () => import('./host/node/astro/run.ts').Run[];
}

declare module 'virtual:rollfold/chapters' {
  /** The compiled `.mdx` chapters, by `edition/slug`. */
  export const compiled: Map<string, () => Promise<import('astro').MDXInstance<object>>>;
}

declare module 'hyphen' {
  export default function createHyphenator(patterns: object): (text: string) => string;
}
