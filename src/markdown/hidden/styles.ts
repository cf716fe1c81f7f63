import type { Declaration, Root as Sheet, Rule } from 'postcss';
import parseCss from 'postcss-safe-parser';

const HIDING =
  /(?:^|[;,{\s])(?:display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|(?:opacity|font-size)\s*:\s*0(?:\.0*)?[a-z%]{0,3}|color\s*:\s*transparent)\s*(?:!important\s*)?(?=$|[;,}\s])/i;

/** True of CSS declarations that keep their element out of sight. */
export const hides = (style: unknown): boolean => typeof style === 'string' && HIDING.test(style);

/** The selectors of what a style sheet hides and never shows again, as it might on paper. */
export function hidingSelectors(css: string): string[] {
  const sheet = parseCss(css) as Sheet;
  const hiding = new Map<string, Declaration>();
  sheet.walkDecls((declaration) => {
    const rule = declaration.parent as Rule;
    if (rule.type !== 'rule') return;
    for (const selector of rule.selectors) {
      if (rule.parent === sheet && hides(String(declaration))) hiding.set(selector, declaration);
      else if (hiding.get(selector)?.prop === declaration.prop) hiding.delete(selector);
    }
  });
  return [...hiding.keys()];
}
