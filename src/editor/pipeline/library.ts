import { readSettings } from '../../book/settings/read.ts';
import { contentOf, type Files } from '../state/files.ts';
import { host } from './open-book.ts';

/** The files of one of Rollfold's own folders, such as a template. */
export function libraryFolder(place: string): Files {
  const source = host().open(place);
  return new Map(source?.files.map((name) => [name, contentOf(name, source.read(name))]));
}

/** The books that a new one can start from. */
export function templates() {
  const files = host().open('templates')?.files ?? [];
  const others = files.flatMap((name) => /^([^/]+)\/book\.yaml$/.exec(name)?.[1] ?? []);
  return ['starter', ...others].flatMap((id) => {
    const place = id === 'starter' ? id : `templates/${id}`;
    const source = host().open(place);
    if (!source) return [];
    const { title = id, subtitle } = readSettings(source, []).settings;
    return { id, place, title, subtitle };
  });
}
