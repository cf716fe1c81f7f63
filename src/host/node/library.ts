import { readdirSync } from 'node:fs';
import { zipSync } from 'fflate';
import { contentName } from '../../model/digest.ts';
import { letterWidths, widthsKey } from '../../pictures/typeface.ts';
import { ICON_NAMES, iconFile, LIBRARY, type LibraryIndex, packOf, readyFile } from '../library.ts';
import { nodeHost } from './index.ts';

/** Files of packages that the pipeline reads by itself. The themes name the rest. */
const PACKAGE_FILES = [
  'harfbuzzjs/dist/harfbuzz-subset.wasm',
  ...['400Regular', '400Regular_Italic', '500Medium', '600SemiBold', '600SemiBold_Italic'].map(
    (face) => `@expo-google-fonts/eb-garamond/${face}/EBGaramond_${face}.ttf`,
  ),
];

/** A zip's bytes must not change from one build to the next. */
const mtime = new Date(2000, 0);

const json = (value: unknown) => new TextEncoder().encode(JSON.stringify(value));

function open(place: string) {
  const source = nodeHost.open(place);
  if (!source) throw new Error(`${place} is missing from this install`);
  return source;
}

/** All that the browser's host may ask for, by its address among the editor's files. */
export async function libraryFiles(): Promise<Map<string, Uint8Array>> {
  const own = ['themes', 'templates', 'starter'].flatMap((folder) => {
    const source = open(folder);
    return source.files.map((name) => [`${folder}/${name}`, source.read(name)] as const);
  });
  const named = own
    .filter(([name]) => /\.(yaml|css)$/.test(name))
    .flatMap(([, bytes]) => new TextDecoder().decode(bytes).match(/(?<=npm:)[\w@./-]+/g) ?? []);
  const ofPackages = [...new Set([...PACKAGE_FILES, ...named])].map((reference) => {
    const [, name, file = ''] = /^((?:@[^/]+\/)?[^/]+)\/(.*)/.exec(reference) ?? [];
    return [`npm/${reference}`, open(`npm:${name}`).read(file)] as const;
  });

  const files = new Map<string, Uint8Array>(ofPackages);
  for (const [pack, members] of Map.groupBy(own, ([name]) => packOf(name))) {
    if (pack) files.set(pack, zipSync(Object.fromEntries(members), { mtime }));
  }

  const { icons } = nodeHost;
  files.set(ICON_NAMES, json(icons.names()));
  for (const [file, names] of Map.groupBy(icons.names(), iconFile)) {
    files.set(file, json(Object.fromEntries(names.map((name) => [name, icons.body(name)]))));
  }

  const hyphenation: LibraryIndex['hyphenation'] = {};
  for (const language of readdirSync(open('npm:hyphen').dir)) {
    const patterns = nodeHost.hyphenation(language);
    if (!patterns) continue;
    // Several tags have the same patterns.
    const bytes = json(patterns);
    files.set((hyphenation[language] = `hyphenation/${contentName(bytes)}.json`), bytes);
  }

  const ready: string[] = [];
  for (const [name, font] of ofPackages.filter(([name]) => name.endsWith('.ttf'))) {
    ready.push(widthsKey(font));
    files.set(readyFile(widthsKey(font)), json(await letterWidths(font, name, nodeHost)));
  }

  const sizes = Object.fromEntries(
    [...own, ...ofPackages].map(([name, { length }]) => [name, length]),
  );
  files.set(
    'index.json',
    json({ version: nodeHost.version, sizes, hyphenation, ready } satisfies LibraryIndex),
  );
  return new Map([...files].map(([name, bytes]) => [LIBRARY + name, bytes]));
}
