import { isNamed } from '../model/elements.ts';
import type { Settings } from '../model/settings/book.ts';
import { SKIP, walk } from '../model/walk.ts';
import { wordsIn } from '../words/languages/index.ts';
import type { Draft } from './drafts.ts';
import type { SettingsFile } from './settings/read.ts';

/** In characters. The library reads no more than this. */
const SAMPLE = 2048;

/** Fewer letters say too little, except in a script that few languages use. */
const ENOUGH = { latin: 200, other: 10 };

/**
 * English that is mostly names and figures can pass for a neighbour's language, by a lead of up to 5.
 * Prose in another leads by 30 or more. A score is a share of the sample's length.
 */
const LEAD_OVER_ENGLISH = 20;

/**
 * Settles the book's language, and the words of its interface. `stated` is that of another tool's
 * settings. Gives whether the language was told from the text.
 */
export async function settleLanguage(
  { settings, given }: SettingsFile,
  stated: string | undefined,
  drafts: Draft[],
): Promise<boolean> {
  const named = given.language === undefined ? tagOf(stated) : settings.language;
  const found = named === undefined ? await languageOf(sampleOf(drafts)) : undefined;
  settings.language = named ?? found ?? settings.language;
  const own = Object.keys(given.words ?? {}) as (keyof Settings['words'])[];
  settings.words = {
    ...settings.words,
    ...(await wordsIn(settings.language)),
    ...Object.fromEntries(own.map((name) => [name, settings.words[name]])),
  };
  return found !== undefined;
}

function tagOf(written: string | undefined): string | undefined {
  try {
    return written && new Intl.Locale(written.replaceAll('_', '-')).baseName;
  } catch {
    return undefined;
  }
}

/** The longest runs of text, which are prose rather than names and figures. */
function sampleOf(drafts: Draft[]): string {
  const runs: string[] = [];
  for (const { tree } of drafts) {
    walk(tree, (node) => {
      if (node.type === 'text') runs.push(node.value);
      return isNamed(node, /^(code|pre|style)$/) ? SKIP : undefined;
    });
  }
  const longest = runs.sort((a, b) => b.length - a.length).slice(0, 100);
  // A licence is often the longest of all, and in English.
  return longest
    .map((run) => run.slice(0, 160))
    .join(' ')
    .slice(0, SAMPLE);
}

/** Nothing, for English or where it can't be told. */
async function languageOf(sample: string): Promise<string | undefined> {
  const letters = sample.match(/\p{L}/gu) ?? [];
  const others = letters.filter((letter) => !/\p{Script=Latin}/u.test(letter)).length;
  if (others * 2 > letters.length ? others < ENOUGH.other : letters.length < ENOUGH.latin) return;
  const guesses = (await import('franc-min')).francAll(sample);
  const [[best, score] = ['und', 0]] = guesses;
  const english = guesses.find(([code]) => code === 'eng')?.[1] ?? 0;
  return best === 'und' || (score - english) * sample.length < LEAD_OVER_ENGLISH
    ? undefined
    : tagOf(best);
}
