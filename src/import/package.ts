import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import type { Root } from 'xast';
import { fromXml } from 'xast-util-from-xml';
import { toXml } from 'xast-util-to-xml';

const MEGABYTE = 1024 * 1024;
export const LARGEST_FILE = 200 * MEGABYTE;
const LARGEST_UNPACKED = 400 * MEGABYTE;
const LARGEST_XML = 30 * MEGABYTE;

/** Why a file can't be imported, as a sentence that follows its name. */
export class ImportError extends Error {
  override name = 'ImportError';
}

export const tooLarge = (what: string, limit: number): ImportError =>
  new ImportError(
    `${what} over the limit of ${limit / MEGABYTE} MB. Split the document, or compress its pictures.`,
  );

export const notWord = (): ImportError =>
  new ImportError(
    'is not a .docx file that can be read. Open it, remove any password, and save or download it as Microsoft Word (.docx).',
  );

/** The parts of a .docx, which is a zip. Those read as trees are packed again with their changes. */
export class Package {
  readonly #parts: Record<string, Uint8Array>;
  readonly #trees = new Map<string, Root>();

  constructor(bytes: Uint8Array) {
    let [all, xml] = [0, 0];
    // Sizes are checked as declared, before any part is inflated; none may outgrow its own.
    const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
      if ((all += originalSize) > LARGEST_UNPACKED) throw tooLarge('unpacks to', LARGEST_UNPACKED);
      if (/\.(xml|rels)$/i.test(name) && (xml += originalSize) > LARGEST_XML) {
        throw tooLarge('has text and formatting', LARGEST_XML);
      }
      return true;
    };
    try {
      this.#parts = unzipSync(bytes, { filter });
    } catch (error) {
      throw error instanceof ImportError ? error : notWord();
    }
  }

  names(pattern: RegExp): string[] {
    return Object.keys(this.#parts).filter((name) => pattern.test(name));
  }

  bytes(name: string): Uint8Array {
    return this.#parts[name] ?? new Uint8Array();
  }

  add(name: string, bytes: Uint8Array): void {
    this.#parts[name] = bytes;
  }

  tree(name: string): Root | undefined {
    if (!(name in this.#parts)) return undefined;
    try {
      const tree = this.#trees.get(name) ?? fromXml(strFromU8(this.bytes(name)));
      this.#trees.set(name, tree);
      return tree;
    } catch {
      throw notWord();
    }
  }

  trees(pattern: RegExp): Root[] {
    return this.names(pattern).flatMap((name) => this.tree(name) ?? []);
  }

  pack(): Uint8Array {
    const changed = [...this.#trees].map(([name, tree]) => [name, strToU8(toXml(tree))] as const);
    return zipSync({ ...this.#parts, ...Object.fromEntries(changed) }, { level: 0 });
  }
}
