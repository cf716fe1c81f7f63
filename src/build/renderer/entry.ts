import type { GetStaticPathsItem, RouteData } from 'astro';
import { createApp } from 'astro/app/entrypoint';
import { site as current } from 'virtual:rollfold/site';
import { pageModule } from '../../../components/astro-insides.ts';
import type { Site } from '../../model/site.ts';
import type { Handover } from './middleware.ts';

/** Such as `/[slug]` or `/[...rollfoldEdition]`. */
const PARAMETER = /\/\[\.*(\w+)\]/g;

const app = createApp({ streaming: false });

/** What a static build would render for a route. */
async function pagesOf({ component, route }: RouteData) {
  const module = await pageModule(app.manifest, component);
  const list = module.getStaticPaths as (() => Promise<GetStaticPathsItem[]>) | undefined;
  const pages: GetStaticPathsItem[] = (await list?.()) ?? [{ params: {} }];
  return pages.map(({ params, props }) => ({
    path: route.replace(PARAMETER, (_, name: string) => (params[name] ? `/${params[name]}` : '')),
    props,
  }));
}

/** Each file of a book's site, by its path, but for the bundles and pictures. */
export async function* render(site: Site): AsyncGenerator<[file: string, text: string]> {
  Object.assign(current, site);
  for (const { routeData } of app.manifest.routes) {
    if (routeData.origin === 'internal') continue;
    for (const { path, props } of await pagesOf(routeData)) {
      const locals: Handover = { props };
      const request = new Request(new URL(encodeURI(path), 'http://localhost'));
      const response = await app.render(request, { routeData, locals });
      if (locals.fault) throw locals.fault;
      if (!response.ok && path !== '/404') throw new Error(`${path} gave ${response.status}`);
      yield [routeData.type === 'page' ? `${path}.html` : path, await response.text()];
    }
  }
}
