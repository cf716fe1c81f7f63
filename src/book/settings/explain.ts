import escapeStringRegexp from 'escape-string-regexp';
import type { z } from 'zod';
import { type Details, didYouMean, nearest } from '../../markdown/report.ts';
import { settingNames } from './json-schema.ts';

export interface Problem {
  path: PropertyKey[];
  reason: string;
  details?: Details;
}

const kinds: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: '`name: value` lines',
  record: '`name: value` lines',
  string: 'text',
};

/** What other tools call our settings. */
const synonyms = new Map([
  ['lang', 'language'],
  ['description', 'blurb'],
  ['name', 'title'],
]);

const dotted = (path: PropertyKey[]) => path.filter((key) => typeof key === 'string').join('.');

/** Words a schema's complaint for an author: the setting, what was expected and what was found. */
export function explain(issue: z.core.$ZodIssue): Problem[] {
  const { path, input } = issue;
  if (issue.code === 'unrecognized_keys') {
    return issue.keys.map((key) => unknownKey(path, key));
  }
  const where = path.length > 0 ? ` for \`${dotted(path)}\`` : '';
  const expected = expectation(issue);
  const reason = expected
    ? `Expected ${expected}${where}, found ${describe(input)}.`
    : `\`${dotted(path)}\` can't be ${describe(input)}. ${issue.message.replace(/\.$/, '')}.`;
  const details: Details = { subject: dotted(path) || undefined };
  if (typeof input === 'string' || typeof input === 'number') {
    details.at = new RegExp(`(?<=[-:[,]\\s*["']?)${escapeStringRegexp(String(input))}`);
    details.instead = nearest(String(input), wordsAllowed(issue));
  }
  return [{ path, reason, details }];
}

function wordsAllowed(issue: z.core.$ZodIssue): string[] {
  if (issue.code === 'invalid_union') return issue.errors.flat().flatMap(wordsAllowed);
  return issue.code === 'invalid_value'
    ? issue.values.filter((each) => typeof each === 'string')
    : [];
}

function expectation(issue: z.core.$ZodIssue): string | undefined {
  // A message that the schema gives is better than any made here.
  if (!/^(Invalid|Too (big|small))/.test(issue.message)) return undefined;
  switch (issue.code) {
    case 'invalid_type':
      return kinds[issue.expected] ?? issue.expected;
    case 'invalid_value':
      return either(issue.values.map((value) => `\`${String(value)}\``));
    case 'invalid_union':
      return (
        either(issue.errors.flatMap(([first]) => (first && expectation(first)) ?? [])) || undefined
      );
    case 'too_small':
      if (issue.origin === 'string' || issue.origin === 'array') return 'a value';
      return `${issue.inclusive ? 'at least' : 'more than'} ${issue.minimum}`;
    case 'too_big':
      return `${issue.inclusive ? 'at most' : 'less than'} ${issue.maximum}`;
    default:
      return undefined;
  }
}

const either = (choices: string[]) =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(choices);

function describe(value: unknown): string {
  if (value === undefined || value === null || value === '') return 'nothing';
  if (Array.isArray(value)) return value.length > 0 ? 'a list' : 'an empty list';
  return typeof value === 'object'
    ? 'a group of settings'
    : `\`${JSON.stringify(value).replace(/^"|"$/g, '').slice(0, 80)}\``;
}

function unknownKey(path: PropertyKey[], key: string): Problem {
  const names = settingNames();
  const siblings = names.filter((name) => dotted(name.slice(0, -1)) === dotted(path));
  const choices = siblings.map((name) => name.at(-1) ?? '');
  const elsewhere = names.find(
    (name) => name[0] !== 'words' && (name.at(-1) === key || dotted(name) === key),
  );
  const home =
    elsewhere && elsewhere.length > 1
      ? `indented under \`${elsewhere.at(-2)}:\``
      : 'at the top level';
  const meant = (path.length === 0 && synonyms.get(key)) || key.toLowerCase();
  const instead = elsewhere ? undefined : nearest(meant, choices);
  const hint =
    (elsewhere && ` Put \`${elsewhere.at(-1)}\` ${home}.`) ||
    didYouMean(instead) ||
    (choices.length > 0 && choices.length < 25 ? ` Expected one of: ${choices.join(', ')}.` : '');
  const subject = dotted([...path, key]);
  const reason = `There is no setting \`${subject}\`.${hint}`;
  return { path: [...path, key], reason, details: { subject, at: key, instead } };
}
