import { toHtml } from 'hast-util-to-html';
import { h } from 'hastscript';
import type { Book, Message } from '../model/book.ts';
import { sha256Of } from '../model/digest.ts';
import { asJson, type Exported } from './format.ts';
import { linkedTables, toFoundry } from './foundry.ts';
import { withLinkedTables } from './linked-tables.ts';

const PACK = 'tables';

/** Foundry stops a draw with an error when it goes more tables deep than this. */
const DEEPEST = 5;

/** Gives the files of a LevelDB with these entries. That takes native code, so a tab has none. */
export type LevelDb = (
  entries: [key: string, value: unknown][],
) => Promise<(readonly [name: string, content: Uint8Array])[]>;

/** A Foundry VTT v13 module, whose one compendium holds every table. */
export async function foundryModule(written: Book, levelDb: LevelDb): Promise<Exported> {
  const book = withLinkedTables(written);
  const id = moduleId(book);
  const { authors, blurb, subtitle, url } = book.settings;
  const manifest = asJson({
    id,
    title: book.title,
    description: toHtml(h('p', blurb ?? subtitle ?? book.title)),
    version: '1.0.0',
    authors: authors.map((name) => ({ name })),
    url,
    compatibility: { minimum: '13' },
    packs: [
      {
        name: PACK,
        label: book.title,
        path: `packs/${PACK}`,
        type: 'RollTable',
        ownership: { PLAYER: book.players ? 'OBSERVER' : 'NONE', ASSISTANT: 'OWNER' },
      },
    ],
  });
  const tables = book.tables.map((table) => toFoundry(table, book, `Compendium.${id}.${PACK}.`));
  const pack = await levelDb(packEntries(tables));
  return {
    files: {
      'module.json': manifest,
      ...Object.fromEntries(pack.map(([name, content]) => [`packs/${PACK}/${name}`, content])),
    },
    messages: tooDeep(book),
    advice: `Copy it into Foundry's Data/modules folder, under the name ${id}.`,
  };
}

/** Foundry takes only plain letters, digits and hyphens. A digest tells apart ids that lose more. */
function moduleId({ id, players }: Book): string {
  const plain = id
    .toLowerCase()
    .replace(/[^a-z\d]+/g, '-')
    .replace(/^-|-$/g, '');
  const digest = plain === id ? '' : sha256Of(id).slice(0, 8);
  return [plain || 'book', digest, players && 'players'].filter(Boolean).join('-');
}

/** A pack is a LevelDB, in which a table lists the ids of its results, and each has its own entry. */
const packEntries = (tables: ReturnType<typeof toFoundry>[]) =>
  tables.flatMap(({ results, ...table }, sort): [string, unknown][] => [
    [`!tables!${table._id}`, { ...table, sort, results: results.map(({ _id }) => _id) }],
    ...results.map((result): [string, unknown] => [
      `!tables.results!${table._id}.${result._id}`,
      result,
    ]),
  ]);

function tooDeep({ tables }: Book): Message[] {
  // After each round, those from which a chain of that many links starts.
  let deep = tables;
  for (let links = 1; links <= DEEPEST + 1; links++) {
    const ids = new Set(deep.map(({ id }) => id));
    deep = deep.filter(({ rows }) => rows.flatMap(linkedTables).some((id) => ids.has(id)));
  }
  return deep.map(({ title, file, line }) => ({
    rule: 'foundry-depth',
    severity: 'warning',
    file,
    line,
    message: `A roll on “${title}” can lead more than ${DEEPEST} tables deep, where Foundry stops with an error. Shorten the chain of links, or end its loop.`,
  }));
}
