import type { Element } from 'hast';
import { selectAll } from 'hast-util-select';
import { sha1Of } from '../../src/model/digest.ts';
import { percentDecode } from '../../src/model/percent.ts';
import { addressFromAfar } from '../../src/model/site-address.ts';
import { eachElement, SKIP } from '../../src/model/walk.ts';

/** The id, in the whole book, of a chapter or of one of its elements. Slugs hold no colon. */
export function anchor(slug: string, id = ''): string {
  const whole = `${slug}:${id}`;
  // It becomes a name in the PDF, escaped twice, and a name may have 127 bytes.
  return whole.length + 14 * whole.replace(/[\w:-]/g, '').length > 120 ? sha1Of(whole) : whole;
}

/** The id that a link within the book leads to. */
export function targetOf({ properties: { href } }: Element): string | undefined {
  return typeof href === 'string' && href.startsWith('#') ? href.slice(1) : undefined;
}

/**
 * Makes ids unique across chapters and points links at them. Returns every id.
 * Other relative links go to the published site, or nowhere: the build's server will be gone.
 */
export function joinAnchors(chapters: Element[], site?: string): Set<string> {
  const targets = new Set<string>();
  const links: { link: Element; slug: string }[] = [];
  for (const chapter of chapters) {
    const slug = String(chapter.properties.dataChapter);
    chapter.properties.id = anchor(slug);
    targets.add(anchor(slug));
    eachElement(chapter, (node) => {
      // A drawing refers to its own ids from attributes and styles.
      if (node.tagName === 'svg') {
        links.push(...selectAll('a[href]', node).map((link) => ({ link, slug })));
        return SKIP;
      }
      const { properties } = node;
      if (node.tagName === 'a' && typeof properties.name === 'string') {
        properties.id ??= properties.name;
        delete properties.name;
      }
      if (properties.id !== undefined) {
        properties.id = anchor(slug, String(properties.id));
        targets.add(properties.id);
      }
      for (const name of ['ariaLabelledBy', 'ariaDescribedBy', 'headers', 'htmlFor']) {
        const ids = properties[name];
        if (Array.isArray(ids)) properties[name] = ids.map((id) => anchor(slug, String(id)));
      }
      if (node.tagName === 'a' && properties.href !== undefined) links.push({ link: node, slug });
    });
  }

  for (const { link, slug } of links) {
    const href = String(link.properties.href);
    if (URL.canParse(href)) continue;
    const [file = '', id] = href.split('#').map(percentDecode);
    const chapter = file ? file.replace(/\.html$/, '') : slug;
    const target = [anchor(chapter, id), file && anchor(chapter)].find((one) => targets.has(one));
    const afar = file ? addressFromAfar(href, site) : undefined;
    link.properties.href = target ? `#${target}` : afar;
  }
  return targets;
}
