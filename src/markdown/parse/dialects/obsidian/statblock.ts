import type { ListItem, PhrasingContent, Root, RootContent } from 'mdast';
import { findAndReplace } from 'mdast-util-find-and-replace';
import { walk } from '../../../../model/walk.ts';
import { checkComments, parseYaml } from '../../../yaml.ts';
import { placeAt, type Reader } from '../reader/dialect.ts';
import { asLabel, container, paragraph, strong, text } from '../reader/nodes.ts';
import { notCarried } from '../reader/not-carried.ts';
import { table } from '../reader/table.ts';

const abilities = ['STR', 'DEX', 'CON', 'INT', 'WIS', 'CHA'];
const kindKeys = ['size', 'type', 'subtype', 'alignment'];
const referenceKeys = ['monster', 'creature', 'extends'];
/** Keys that steer the plugin, and hold nothing to read. */
const switches =
  /^(layout|dice|render|columns|columnWidth|columnHeight|forceColumns|bestiary|export|statblock)$/i;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Any value as words: `[{dex: 3}, {wis: 1}]` is "Dex 3, Wis 1". */
function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsOf).filter(Boolean).join(', ');
  if (!isRecord(value)) return typeof value === 'string' ? value.trim() : '';
  return Object.entries(value)
    .map(([key, inner]) =>
      `${/^(name|desc)$/.test(key) ? '' : asLabel(key)} ${wordsOf(inner)}`.trim(),
    )
    .join('desc' in value ? ' ' : ', ');
}

const labelOf = (key: string) =>
  key.length <= 2
    ? key.toUpperCase()
    : asLabel(
        key
          .replace('skillsaves', 'skills')
          .replace(/\+$|_\d+$/, '')
          .replace(/\B[A-Z](?=[a-z])/g, ' $&'),
      );

/** The YAML of the Fantasy Statblocks plugin. Labels are the author's own keys, so any game's will do. */
export function readStatblock(yaml: string, reader: Reader): RootContent[] | undefined {
  const parsed = parseYaml(yaml, { schema: 'failsafe', uniqueKeys: false });
  const { document, fault } = parsed;
  if (!fault) checkComments(reader.file, parsed, reader.line);
  const fields: unknown = fault ? undefined : document.toJS();
  if (!isRecord(fields)) {
    const reason = fault?.reason ?? 'Write each statistic as `name: value`.';
    notCarried(
      reader.file,
      reader.line + (fault?.line ?? 0),
      `${reason} Until then the stat block is shown as typed.`,
    );
    return;
  }
  const reference = wordsOf(referenceKeys.map((key) => fields[key]));
  if (reference) {
    const reason = `The statistics of \`${reference}\` are in Obsidian's bestiary, which can't be read here. Write them in the block.`;
    notCarried(reader.file, reader.line, reason);
  }

  const { name, image, ...rest } = fields;
  const blocks: RootContent[] = [];
  const picture = wordsOf(image).replace(/^!?\[\[|\]\]$/g, '');
  if (picture)
    blocks.push(
      paragraph({ type: 'image', url: encodeURI(picture.toWellFormed()), alt: wordsOf(name) }),
    );
  const kind = kindKeys.map((key) => wordsOf(rest[key])).filter(Boolean);
  if (kind.length > 0)
    blocks.push(paragraph({ type: 'emphasis', children: reader.inline(kind.join(', ')) }));

  // Short fields share a paragraph, a line each.
  let lines: PhrasingContent[] | undefined;
  for (const [key, value] of Object.entries(rest)) {
    if (switches.test(key) || [...kindKeys, ...referenceKeys].includes(key) || !wordsOf(value))
      continue;
    const own = Array.isArray(value) && blocksOf(key, value, reader);
    if (own) {
      blocks.push(...own);
      lines = undefined;
      continue;
    }
    if (lines) lines.push({ type: 'break' });
    else blocks.push({ type: 'paragraph', children: (lines = []) });
    lines.push(strong(text(labelOf(key))), text(' '), ...reader.inline(wordsOf(value)));
  }
  return [container('stat-block', { name: wordsOf(name) || reference }, withCalls(blocks))];
}

function blocksOf(key: string, items: unknown[], reader: Reader): RootContent[] | undefined {
  if (key === 'stats' && items.length === abilities.length) {
    const row = (cells: string[]) => [
      {
        line: reader.line,
        cells: cells.map((cell) => ({ children: [text(cell)], align: 'center' as const })),
      },
    ];
    return [table(row(abilities), row(items.map(wordsOf)))];
  }
  const isNamed = (item: unknown) =>
    Array.isArray(item) ? item.length > 1 : isRecord(item) && 'desc' in item;
  if (/saves$/.test(key) || (key !== 'spells' && !items.some(isNamed))) return;
  const entries = items.flatMap((item) => {
    const { name, desc, ...rest } = isRecord(item) ? item : { desc: item };
    const isList = ([, value]: [string, unknown]) => Array.isArray(value) && value.some(isNamed);
    const nested = Object.entries(rest).filter(isList);
    const more = Object.fromEntries(Object.entries(rest).filter((entry) => !isList(entry)));
    const [title, ...words] = Array.isArray(item)
      ? item.map(wordsOf)
      : [name, desc, more].map(wordsOf);
    const lead = title
      ? [
          strong({ type: 'emphasis', children: reader.inline(title.replace(/[^.:!?]$/, '$&.')) }),
          text(' '),
        ]
      : [];
    const under = nested.flatMap(
      ([, inner]) => blocksOf('traits', inner as unknown[], reader) ?? [],
    );
    const lines = under.map((line) => ({ type: 'listItem', children: [line] }) as ListItem);
    const list: RootContent[] = lines.length > 0 ? [{ type: 'list', children: lines }] : [];
    return [...described(lead, words.join(' '), reader), ...list];
  });
  const isLabelled = key === 'traits' || (items.length === 1 && !key.endsWith('actions'));
  return isLabelled ? entries : [paragraph(strong(text(labelOf(key)))), ...entries];
}

/** A description may run to several paragraphs, or hold a list. */
function described(lead: PhrasingContent[], words: string, reader: Reader): RootContent[] {
  if (!words.trim().includes('\n')) return [paragraph(...lead, ...reader.inline(words))];
  const blocks = reader.blocks(words);
  // YAML's escapes make more lines than the fence has.
  walk({ type: 'root', children: blocks }, (node) => void (node.position = placeAt(reader.line)));
  const [first, ...rest] = blocks;
  if (first?.type === 'paragraph') return [paragraph(...lead, ...first.children), ...rest];
  return lead.length > 0 ? [paragraph(...lead), ...blocks] : blocks;
}

/** In a stat block, a Dice Roller call may have no backticks: `dice: 2d6|avg (2d6)`. */
const bareCall =
  /(?<!hit )\bdice: \d*d\d+(?: ?[-+] ?\d+)?(?:(?:\|[a-z]+(?:\([^()]*\))?)+|(?= \())/gi;

function withCalls(blocks: RootContent[]): RootContent[] {
  const root: Root = { type: 'root', children: blocks };
  findAndReplace(root, [bareCall, (value: string) => ({ type: 'inlineCode', value })]);
  return root.children;
}
