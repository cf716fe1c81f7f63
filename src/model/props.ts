import { z } from 'zod';

/** A block's props. Each schema's description says what it expects, for messages. */
export type PropSchemas = Record<string, z.ZodType>;
export type Props<Schemas extends PropSchemas> = {
  [Key in keyof Schemas]?: z.output<Schemas[Key]>;
};

const stringOrNumber = z.union([z.string(), z.number()]);

// A directive's attributes are all strings, and a bare one is empty.
export const flag = z
  .union([z.boolean(), z.enum(['', 'true', 'false']).transform((word) => word !== 'false')])
  .describe('true or false');

export const text = stringOrNumber.transform(String).describe('text');

/** Text that readers see, and whose quotation marks are curled with the rest. */
export const prose = text.describe('words');

export const percent = stringOrNumber
  .transform((value) => Number(String(value).replace(/%$/, '')))
  .pipe(z.number().min(0).max(100));

export const wholeNumber = (min: number, max: number) =>
  stringOrNumber
    .transform(Number)
    .pipe(z.int().min(min).max(max))
    .describe(`a whole number from ${min} to ${max}`);

export const oneOf = <const Word extends string>(...words: Word[]) =>
  z
    .enum(words)
    .describe(
      new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(
        words.map((word) => `\`${word}\``),
      ),
    );

/** The words that a prop may be, where it takes only some. */
export const choicesOf = (schema: z.ZodType | undefined): string[] =>
  schema instanceof z.ZodEnum ? schema.options.map(String) : [];

export interface PropFault {
  name: string;
  value: unknown;
  expected: string;
}

/** The props that can be used, and what is wrong with the rest. Unknown names are passed over. */
export function readProps<Schemas extends PropSchemas>(
  schemas: Schemas,
  given: Record<string, unknown>,
): { props: Props<Schemas>; faults: PropFault[] } {
  const props: Record<string, unknown> = {};
  const faults: PropFault[] = [];
  for (const [name, schema] of Object.entries(schemas)) {
    const value = given[name];
    if (value === undefined || value === null) continue;
    const result = schema.safeParse(value);
    if (result.success) props[name] = result.data;
    else faults.push({ name, value, expected: schema.description ?? 'text' });
  }
  return { props: props as Props<Schemas>, faults };
}
