const FORMATTED =
  /<(h[1-6]|li|table|a|b|i|strong|em|blockquote)\b|font-weight: ?(bold|700)|font-style: ?italic|mso-list/i;
/** Markdown from a code editor or a web page has HTML too, which only colours it. */
const MARKDOWN = /^(#{1,6} |:::|\|.*\|$|\{\{|```)|\*\*\S.*\*\*|\]\(\S+\)/m;

/** Text round a table, or formatting in it, is only in the clipboard's HTML. */
export const hasRichText = (clipboard: DataTransfer | null): boolean =>
  !!clipboard &&
  FORMATTED.test(clipboard.getData('text/html')) &&
  !MARKDOWN.test(clipboard.getData('text/plain')) &&
  !clipboard.types.includes('vscode-editor-data');
