import { PDFDict, type PDFDocument, PDFHexString, PDFName, PDFRef } from '@cantoo/pdf-lib';
import { entry, hasName } from '../pdf-objects.ts';
import { squareTable } from './tables.ts';
import { type Child, descend, isTag, newTag, type Tag, tagsIn } from './tags.ts';

/** Chromium uses types of PDF 2.0, which PDF/UA-1 knows only by their nearest older ones. */
const ROLES = {
  Strong: 'Span',
  Em: 'Span',
  Sub: 'Span',
  Aside: 'Sect',
  Title: 'P',
  FENote: 'Sect',
};

const name = (key: string) => PDFName.of(key);
const is = (child: Child, type: RegExp): child is Tag => isTag(child) && type.test(child.type);

/** Brings the tags that Chromium wrote into the shapes that PDF/UA-1 asks for. */
export function mendStructure(pdf: PDFDocument, document: Tag, textOf: (tag: Tag) => string) {
  pdf.catalog.lookup(name('StructTreeRoot'), PDFDict).set(name('RoleMap'), pdf.context.obj(ROLES));
  for (const tag of tagsIn(document)) {
    // A `figure` element only groups its picture with a caption.
    const groups = tag.children.some(isTag) || textOf(tag) !== '';
    if (tag.type === 'Figure' && !entry(tag.dict, 'Alt') && groups) tag.type = 'Div';
    // A note must have an entry in the index of ids, which a section needs not.
    if (tag.type === 'Note') tag.type = 'Sect';
    if (tag.type === 'Table') squareTable(pdf, tag);
    mendList(pdf, tag);
  }
  closeHeadingGaps(document);
  describeLinks(pdf, document, textOf);
  tagFormFields(pdf, document);
}

/** Each form field is in a `Form` tag, and is read after the text of its page. */
function tagFormFields(pdf: PDFDocument, document: Tag): void {
  for (const { ref: page, node } of pdf.getPages()) {
    const forms = (node.Annots()?.asArray() ?? []).flatMap((annotation) =>
      annotation instanceof PDFRef &&
      hasName(pdf.context.lookup(annotation, PDFDict), 'Subtype', 'Widget')
        ? newTag(pdf, 'Form', [{ page, annotation }])
        : [],
    );
    if (forms.length > 0) insertAfterPage(document, page, forms);
  }
}

function insertAfterPage({ children }: Tag, page: PDFRef, tags: Tag[]): void {
  const at = children.findLastIndex((child) =>
    [...descend(child)].some((each) => 'mark' in each && each.page === page),
  );
  const last = children[at];
  if (last && is(last, /^(Sect|Div|Art|Part)$/)) insertAfterPage(last, page, tags);
  else children.splice(last ? at + 1 : children.length, 0, ...tags);
}

/** A list holds items, and an item holds a label and a body. */
function mendList(pdf: PDFDocument, tag: Tag): void {
  const item = (children: Child[]) => {
    const label = children.slice(0, 1).filter((child) => is(child, /^Lbl$/));
    return [...label, newTag(pdf, 'LBody', children.slice(label.length))];
  };
  if (tag.type === 'LI') {
    // The rule or tint of an item is drawn before its label.
    const label = tag.children.filter((child) => is(child, /^Lbl$/)).slice(0, 1);
    tag.children = item([...label, ...tag.children.filter((child) => child !== label[0])]);
  }
  tag.children = tag.children.map((child) => {
    if (tag.type !== 'L' && is(child, /^LI$/)) child.type = 'Div';
    const stray = tag.type === 'L' && isTag(child) && !/^(LI|L)$/.test(child.type);
    return stray ? newTag(pdf, 'LI', item([child])) : child;
  });
}

/** A heading is never more than one level below the last, whichever size the author chose. */
function closeHeadingGaps(document: Tag): void {
  let above: number[] = [];
  for (const tag of tagsIn(document).filter(({ type }) => /^H[1-6]$/.test(type))) {
    const level = Number(tag.type[1]);
    above = [...above.filter((other) => other < level), level];
    tag.type = `H${above.length}`;
  }
}

/** Each link is in a `Link` tag, says where it leads, and is reached in reading order. */
function describeLinks(pdf: PDFDocument, document: Tag, textOf: (tag: Tag) => string): void {
  const parents = new Map<PDFRef, Tag>();
  for (const tag of tagsIn(document)) {
    tag.children = tag.children.map((child) => {
      if (!('annotation' in child)) return child;
      const parent = tag.type === 'Link' ? tag : newTag(pdf, 'Link', [child]);
      parents.set(child.annotation, parent);
      return parent === tag ? child : parent;
    });
  }

  for (const { ref: page, node } of pdf.getPages()) {
    node.set(name('Tabs'), name('S'));
    for (const annotation of node.Annots()?.asArray() ?? []) {
      const dict = pdf.context.lookup(annotation, PDFDict);
      if (!(annotation instanceof PDFRef) || !hasName(dict, 'Subtype', 'Link')) continue;
      let link = parents.get(annotation);
      if (!link) document.children.push((link = newTag(pdf, 'Link', [{ page, annotation }])));
      const description = textOf(link) || altOf(link) || destinationOf(dict);
      dict.set(name('Contents'), PDFHexString.fromText(description));
    }
  }
}

const decoded = (value: unknown): string =>
  (value as { decodeText(): string } | undefined)?.decodeText() ?? '';

const altOf = (link: Tag): string =>
  [...descend(link)]
    .map((child) => (isTag(child) ? decoded(entry(child.dict, 'Alt')) : ''))
    .join('');

function destinationOf(link: PDFDict): string {
  const action = entry(link, 'A');
  return decoded(action instanceof PDFDict ? entry(action, 'URI') : entry(link, 'Dest'));
}
