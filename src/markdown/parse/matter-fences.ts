/** Without a key, the lines are a rule and the text after it. */
const YAML =
  /^(\s*---[ \t]*\n)((?:\s*#.*\n)*\s*["']?[\p{L}_][\p{L}\p{N}_-]*["']? ?:[^]*?\n|\s*)((?:---|\.\.\.)[ \t]*(?:\n|$))/u;
/** As Hugo and Zola write it. */
const TOML = /^(\s*\+\+\+[ \t]*\n)([^]*?\n|)(\+\+\+[ \t]*(?:\n|$))/;

/** A chapter's front matter, unread. Every part is empty if it has none. */
export function matterIn(text: string) {
  const [whole = '', opening = '', written = '', closing = ''] =
    YAML.exec(text) ?? TOML.exec(text) ?? [];
  return { whole, opening, written, closing, isToml: opening.includes('+') };
}
