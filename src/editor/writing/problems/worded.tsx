/** A message's words, with what it puts between backticks set as code. */
export const worded = (text: string) => (
  <>
    {text.split(/`(`{3,}|[^`]+)`/).map((part, index) => (index % 2 ? <code>{part}</code> : part))}
  </>
);
