import type { z } from 'zod';
import { jsonSchema } from '../../book/settings/json-schema.ts';

type Schema = z.core.JSONSchema.JSONSchema;
export type Plain = string | number | boolean;

/** A setting as the form shows it. One that is added to the schema appears with no more work. */
export interface Setting {
  path: string[];
  /** `print.trim` */
  name: string;
  kind:
    | 'text'
    | 'paragraph'
    | 'lines'
    | 'number'
    | 'numbers'
    | 'flag'
    | 'choice'
    | 'colour'
    | 'picture'
    | 'file'
    | 'icon'
    | 'group'
    | 'record'
    | 'items';
  description: string | undefined;
  fallback: unknown;
  choices: Plain[];
  /** True of a choice that also takes words of the author's own. */
  isOpen: boolean;
  /** The endings that a file may have. */
  endings: string[];
  min: number | undefined;
  max: number | undefined;
  /** What a group holds. */
  parts: Setting[];
  /** The entry of a record that has this key. */
  entry: (key: string) => Setting;
}

const asSchema = (schema: unknown): Schema =>
  typeof schema === 'object' && schema ? (schema as Schema) : {};

function choicesIn(schema: Schema): Plain[] {
  if (schema.anyOf) return schema.anyOf.flatMap((each) => choicesIn(asSchema(each)));
  if (schema.type === 'boolean') return [true, false];
  return (schema.enum ?? (schema.const === undefined ? [] : [schema.const])) as Plain[];
}

/** The schema knows these only as text. */
const BY_NAME: [RegExp, Setting['kind']][] = [
  [/^(accent|paper\.colour)$/, 'colour'],
  [/^((cover|back)\.file|paper\.texture)$/, 'picture'],
  [/^(?!words\.).*\bicon$/, 'icon'],
  [/^blurb$/, 'paragraph'],
];

function kindOf(name: string, schema: Schema, endings: string[]): Setting['kind'] {
  const [, named] = BY_NAME.find(([names]) => names.test(name)) ?? [];
  if (named) return named;
  if (schema.type === 'object') return schema.properties ? 'group' : 'record';
  if (schema.type === 'array') {
    return Array.isArray(schema.items)
      ? 'numbers'
      : asSchema(schema.items).type === 'string'
        ? 'lines'
        : 'items';
  }
  if (schema.type === 'boolean' && schema.default !== undefined) return 'flag';
  if (choicesIn(schema).length > 0) return 'choice';
  if (schema.type === 'number' || schema.type === 'integer') return 'number';
  return endings.length > 0 ? 'file' : 'text';
}

function settingOf(path: string[], schema: Schema): Setting {
  const name = path.join('.');
  const [, listed = ''] = /^\\\.\(?([\w|?]+)\)?\$$/.exec(schema.pattern ?? '') ?? [];
  // `woff2?` is two endings.
  const endings = listed
    .split('|')
    .flatMap((each) => (each.endsWith('?') ? [each.slice(0, -2), each.slice(0, -1)] : each || []));
  return {
    path,
    name,
    kind: kindOf(name, schema, endings),
    description: schema.description,
    fallback: schema.default,
    choices: choicesIn(schema),
    isOpen: schema.anyOf?.some((each) => choicesIn(asSchema(each)).length === 0) ?? false,
    endings,
    min: schema.minimum,
    max: schema.maximum,
    parts: Object.entries(schema.properties ?? {}).map(([key, part]) =>
      settingOf([...path, key], asSchema(part)),
    ),
    entry: (key) => settingOf([...path, key], asSchema(schema.additionalProperties)),
  };
}

export const SETTINGS = settingOf([], jsonSchema()).parts;

export const withParts = (setting: Setting): Setting[] => [
  setting,
  ...setting.parts.flatMap(withParts),
];
