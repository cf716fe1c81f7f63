/** The published site's top folder, whether `url` ends in a slash, in `index.html` or in neither. */
export function siteTop(url: string): URL {
  const top = new URL(url);
  top.pathname = top.pathname.replace(/\/?((?<=\/)index\.html)?$/, '/');
  return top;
}

/** Where a link leads from a PDF or an EPUB. A relative one leads nowhere without a `url`. */
export function addressFromAfar(href: string, url: string | undefined): string | undefined {
  return URL.parse(href.replace(/^\/\//, 'https://'), url && siteTop(url))?.href;
}
