import {
  PDFArray,
  PDFDict,
  type PDFDocument,
  PDFName,
  PDFNumber,
  type PDFObject,
  PDFRawStream,
  PDFRef,
} from '@cantoo/pdf-lib';
import { emptyObject, entry, numberAt } from '../pdf-objects.ts';

/** An element of the PDF's structure tree. */
export interface Tag {
  type: string;
  ref: PDFRef;
  /** Holds its alternative text, language and other attributes. */
  dict: PDFDict;
  children: Child[];
}

/** A marked piece of a page, or of a group on it. */
export interface Piece {
  page: PDFRef;
  owner: PDFRef;
  mark: number;
}

export interface Annotation {
  page: PDFRef;
  annotation: PDFRef;
}

export type Child = Tag | Piece | Annotation;

export const isTag = (child: Child): child is Tag => 'type' in child;

/** A tag and all below it, in reading order. */
export function* descend(child: Child): Generator<Child> {
  yield child;
  if (isTag(child)) for (const each of child.children) yield* descend(each);
}

export const tagsIn = (tag: Tag): Tag[] => [...descend(tag)].filter(isTag);

export function newTag({ context }: PDFDocument, type: string, children: Child[]): Tag {
  const dict = context.obj({ Type: 'StructElem' });
  return { type, ref: context.register(dict), dict, children };
}

const name = (key: string) => PDFName.of(key);
const treeRoot = ({ catalog }: PDFDocument) => catalog.lookup(name('StructTreeRoot'), PDFDict);

/** What every tag has. A `NonStruct` with no more than these says nothing. */
const BARE = ['Type', 'S', 'P', 'Pg', 'K'].map(name);

/** The tree as plain objects, without the wrapper that Chromium gives each `div` and run of text. */
export function readTags(pdf: PDFDocument): Tag {
  function read(object: PDFObject | undefined, inherited?: PDFRef): Child[] {
    const dict = pdf.context.lookup(object);
    if (dict instanceof PDFArray) return dict.asArray().flatMap((each) => read(each, inherited));
    const refAt = (key: string) => {
      const value = dict instanceof PDFDict && dict.get(name(key));
      return value instanceof PDFRef ? value : undefined;
    };
    const page = refAt('Pg') ?? inherited;
    if (dict instanceof PDFNumber && page) return [{ page, owner: page, mark: dict.asNumber() }];
    if (!(dict instanceof PDFDict)) return [];
    const [mark, annotation] = [numberAt(dict, 'MCID'), refAt('Obj')];
    if (page && mark !== undefined) return [{ page, owner: refAt('Stm') ?? page, mark }];
    if (page && annotation) return [{ page, annotation }];
    if (!(object instanceof PDFRef)) return [];

    const type = dict.lookup(name('S'), PDFName).decodeText();
    const children = read(dict.get(name('K')), page);
    if (type !== 'NonStruct' || dict.keys().some((key) => !BARE.includes(key))) {
      return [{ type, ref: object, dict, children }];
    }
    emptyObject(pdf, object);
    return children;
  }
  const top = read(treeRoot(pdf).get(name('K')));
  return top.find(isTag) ?? newTag(pdf, 'Document', top);
}

/** Writes the tree back, with the index that leads from each piece and annotation to its tag. */
export function writeTags(pdf: PDFDocument, document: Tag): void {
  const { context, catalog } = pdf;
  const root = treeRoot(pdf);
  const marked = new Map<PDFRef, PDFRef[]>();
  const annotated = new Map<PDFRef, PDFRef>();

  function write({ type, ref, dict, children }: Tag, parent: PDFObject): PDFRef {
    const home = children.find((child) => 'page' in child)?.page;
    const written = children.map((child) => {
      if (isTag(child)) return write(child, ref);
      if ('annotation' in child) {
        annotated.set(child.annotation, ref);
        return context.obj({ Type: 'OBJR', Obj: child.annotation, Pg: child.page });
      }
      const { page, owner, mark } = child;
      const tags = marked.get(owner) ?? [];
      tags[mark] = ref;
      marked.set(owner, tags);
      if (owner === home) return mark;
      return context.obj({
        Type: 'MCR',
        Pg: page,
        MCID: mark,
        ...(owner !== page && { Stm: owner }),
      });
    });
    dict.set(name('S'), name(type));
    dict.set(name('P'), parent);
    dict.set(name('K'), context.obj(written));
    if (home) dict.set(name('Pg'), home);
    return ref;
  }
  root.set(name('K'), write(document, catalog.get(name('StructTreeRoot')) ?? root));

  const index: PDFObject[] = [];
  function list(holder: PDFRef, key: string, value: PDFObject): void {
    const object = context.lookup(holder);
    const dict = object instanceof PDFRawStream ? object.dict : (object as PDFDict);
    const number = PDFNumber.of(index.length / 2);
    dict.set(name(key), number);
    index.push(number, value);
  }
  for (const { node } of pdf.getPages()) node.delete(name('StructParents'));
  for (const [owner, tags] of marked) {
    list(owner, 'StructParents', context.obj(Array.from(tags, (tag) => tag ?? null)));
  }
  for (const [annotation, tag] of annotated) list(annotation, 'StructParent', tag);

  // The old index's lists are objects of their own, which would stay in the file.
  const old = entry(root.lookup(name('ParentTree'), PDFDict), 'Nums');
  for (const each of old instanceof PDFArray ? old.asArray() : []) {
    if (each instanceof PDFRef && context.lookup(each) instanceof PDFArray) emptyObject(pdf, each);
  }
  root.lookup(name('ParentTree'), PDFDict).set(name('Nums'), context.obj(index));
  root.set(name('ParentTreeNextKey'), PDFNumber.of(index.length / 2));
}
