import path from 'pathe';
import type { Source } from '../model/source.ts';

/** A book held as its files' contents, by name. `dir` stands in for its folder. */
export function memorySource(contents: Record<string, string | Uint8Array>, dir = '/book'): Source {
  const encoder = new TextEncoder();
  const read = (name: string) => {
    const content = contents[name] ?? '';
    return typeof content === 'string' ? encoder.encode(content) : content;
  };
  return {
    dir: path.resolve(dir),
    files: Object.keys(contents)
      .filter((name) => !/(^|\/)(\.|node_modules\/)/.test(name))
      .sort(),
    badLinks: [],
    faultOf(name) {
      if (Object.hasOwn(contents, name)) return undefined;
      return name.startsWith('../') || path.isAbsolute(name) ? 'outside' : 'missing';
    },
    sizeOf: (name) => read(name).length,
    read,
  };
}
