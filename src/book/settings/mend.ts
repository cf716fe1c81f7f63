import { isScalar, visit, type Document } from 'yaml';
import type { z } from 'zod';
import { parseYaml } from '../../markdown/yaml.ts';
import { BookError } from '../../model/error.ts';

/** A key or list item left empty means the same as one left out. */
export function dropBlanks(document: Document): void {
  const blank = (node: unknown) => node === null || (isScalar(node) && node.value === null);
  if (blank(document.contents)) document.contents = null;
  visit(document, {
    Pair: (_, { value }) => (blank(value) ? visit.REMOVE : undefined),
    Seq: (_, list) => void (list.items = list.items.filter((item) => !blank(item))),
  });
}

/** Applies `key.key=value`, and returns the keys. */
export function override(document: Document, text: string): string[] {
  const [, name, value = ''] = /^([\w.-]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new BookError(`--set ${text}: Expected NAME=VALUE, such as print.trim=a4.`);
  const keys = name.split('.');
  const { document: parsed, fault } = parseYaml(value);
  // The shell has taken the quotes off, so what isn't plainly a list, a group or a number is text.
  const typed = !fault && /^([[{]|[\w.-]+$)/.test(value);
  try {
    document.setIn(keys, typed ? parsed.contents : document.createNode(value));
  } catch {
    throw new BookError(
      `--set ${text}: \`${keys.slice(0, -1).join('.')}\` is not a group of settings.`,
    );
  }
  return keys;
}

/** Mends a value whose meaning is plain: `title: 1984`, `authors: Ann`, `trim: A5`, `grey: yes`. */
export function mend(document: Document, issue: z.core.$ZodIssue): void {
  const node = document.getIn(issue.path, true);
  if (!isScalar(node)) return;
  const written = typeof node.value === 'string' ? node.value : (node.source ?? String(node.value));
  const plain = written.trim().toLowerCase();

  if (issue.code === 'invalid_union') {
    const choices = issue.errors.flat().filter(({ code }) => code === 'invalid_value');
    for (const choice of choices) mend(document, { ...choice, path: issue.path });
  } else if (issue.code === 'invalid_value') {
    const spelt = plain.replace(/\s*[x×]\s*(?=\d)/, 'x').replace(/[\s_]+/g, '-');
    node.value = issue.values.find((value) => String(value) === spelt) ?? node.value;
  } else if (issue.code === 'invalid_type') {
    if (issue.expected === 'string') node.value = written;
    if (issue.expected === 'number' && /^-?\d+(\.\d+)?$/.test(plain)) node.value = Number(plain);
    if (issue.expected === 'boolean' && /^(true|yes|on)$/.test(plain)) node.value = true;
    if (issue.expected === 'boolean' && /^(false|no|off)$/.test(plain)) node.value = false;
    if (issue.expected === 'array') document.setIn(issue.path, document.createNode([node]));
  }
}
