import { z } from 'zod';
import { settingsSchema } from '../../model/settings/book.ts';

/** The contents of `book.schema.json`, which editors use to complete and check `book.yaml`. */
export const jsonSchema = () => z.toJSONSchema(settingsSchema, { io: 'input', target: 'draft-7' });

/** Every setting, as its path of keys. */
export function settingNames(schema: z.core.JSONSchema._JSONSchema = jsonSchema()): string[][] {
  if (typeof schema === 'boolean') return [];
  return Object.entries(schema.properties ?? {}).flatMap(([key, inner]) => [
    [key],
    ...settingNames(inner).map((rest) => [key, ...rest]),
  ]);
}
