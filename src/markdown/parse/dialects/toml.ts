import { parse, TomlError } from 'smol-toml';

/** The front matter of Hugo and Zola, in the same groups as YAML's. */
export const tomlFrontMatter = /^(\s*\+\+\+[ \t]*\n)([^]*?\n|)\+\+\+[ \t]*(?:\n|$)/;

/** Gives TOML as JSON, which is also YAML, so that one reader checks both. */
export function tomlAsYaml(toml: string): {
  yaml: string;
  fault?: { line: number; reason: string };
} {
  try {
    const { weight, ...keys } = parse(toml);
    return { yaml: JSON.stringify({ order: weight, ...keys }) };
  } catch (error) {
    if (!(error instanceof TomlError)) throw error;
    const written = toml.split('\n')[error.line - 1]?.trim().slice(0, 80) ?? '';
    const reason = `\`${written}\` is not valid TOML. Write each setting as \`name = "value"\`.`;
    return { yaml: '', fault: { line: error.line, reason } };
  }
}
