import type { Nodes, Root } from 'hast';
import { VFile } from 'vfile';
import { withActiveHtmlAsCode } from '../markdown/code/active-html.ts';
import { formatOf, parseChapter } from '../markdown/parse/index.ts';
import type { Message } from '../model/book.ts';
import { cached, contentName } from '../model/digest.ts';
import type { Host } from '../model/host.ts';
import type { Source } from '../model/source.ts';
import { readText } from './files.ts';
import { messagesOf, restoreMessages } from './messages.ts';
import { withinDepth } from '../markdown/parse/depth.ts';

/** A chapter as parsed alone, before it knows the rest of the book. Change only a copy. */
export interface Draft {
  file: VFile;
  tree: Root;
}

interface Parsed {
  tree: Root;
  data: VFile['data'];
  messages: Message[];
}

/** A shorter `.md` chapter is parsed about as fast as it is fetched. MDX's parser is slow even to load. */
const WORTH_KEEPING = 4096;

// Parsing is most of a load, and `rollfold dev` loads the book again on every save.
let previous = new Map<string, Parsed & { text: string }>();

export async function readDrafts(source: Source, names: string[], host: Host): Promise<Draft[]> {
  const current: typeof previous = new Map();
  const drafts: Draft[] = [];
  for (const name of names) {
    const file = readText(source, name);
    if (file.messages.length > 0) {
      drafts.push({ file, tree: { type: 'root', children: [] } });
      continue;
    }
    const text = String(file);
    const known = previous.get(name);
    const afresh = () => parse(name, text);
    // A chapter that is being typed in would leave a copy in the cache at every pause.
    const isKept = !known && (formatOf(file) === 'mdx' || text.length >= WORTH_KEEPING);
    const read = () =>
      isKept ? cached(host, contentName(text, name, host.version), afresh) : afresh();
    const parsed = known?.text === text ? known : await read();
    current.set(name, { ...parsed, text });

    restoreMessages(file, parsed.messages);
    file.data = parsed.data;
    const isGuarded = formatOf(file) === 'mdx' && !host.canImport;
    drafts.push({ file, tree: isGuarded ? withActiveHtmlAsCode(parsed.tree) : parsed.tree });
  }
  previous = current;
  return drafts;
}

async function parse(path: string, value: string): Promise<Parsed> {
  const file = new VFile({ path, value });
  const tree = await withinDepth(file, parseChapter);
  return { tree, data: file.data, messages: messagesOf(file) };
}

/** A copy for later steps to change, with none of the messages so far. */
export const copyDraft = ({ file: { cwd, path, value, data }, tree }: Draft): Draft => ({
  file: new VFile({ cwd, path, value, data }),
  tree: copy(tree),
});

/** Copies what later steps edit. `structuredClone` would spend most of its time on positions. */
function copy<T extends Nodes>(node: T): T {
  const twin = { ...node };
  if ('properties' in twin) twin.properties = { ...twin.properties };
  if ('children' in twin) Object.assign(twin, { children: twin.children.map(copy) });
  return twin;
}
