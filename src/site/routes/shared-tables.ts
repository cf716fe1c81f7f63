import type { APIRoute, GetStaticPaths } from 'astro';
import { site } from 'virtual:rollfold/site';
import { sharedTablesScript } from '../../render/page-tables.ts';

export const getStaticPaths = (() =>
  site.editions.flatMap(({ book, folder }) => {
    const script = sharedTablesScript(book);
    return script ? { params: { rollfoldEdition: folder || undefined }, props: { script } } : [];
  })) satisfies GetStaticPaths;

export const GET: APIRoute<{ script: string }> = ({ props }) =>
  new Response(props.script, { headers: { 'content-type': 'text/javascript; charset=utf-8' } });
