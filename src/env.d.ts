declare namespace App {
  interface Locals {
    rollfold: import('./model/context.ts').Context;
  }
}

declare module 'virtual:rollfold/site' {
  export const site: import('./model/site.ts').Site;
}

declare module 'virtual:rollfold/chapters' {
  /** The compiled `.mdx` chapters, by `edition/slug`. */
  export const compiled: Map<string, () => Promise<import('astro').MDXInstance<object>>>;
}

declare module 'virtual:rollfold/element-scripts' {
  /** Links the script of each custom element in `html`. */
  export default function ElementScripts(props: { html: string }): unknown;
}
