/** In these, what follows the first line is a body, and not further arguments. */
const HAS_BODY =
  /^(def|let|run|cond|case|match|tabled|test|fresh$|exist$|project$|lambda|when|unless$|begin$|forallo$|aggregate|m(in|ax)imize$)/;
const TOKEN = /;.*|#\|[\s\S]*?\|#|"(?:\\[\s\S]|[^"\\])*"|#\\.|[()[\]]|[^\s()[\]";'`,]+|['`,]+@?/g;

interface OpenList {
  readonly column: number;
  readonly items: { readonly text: string; readonly column: number; readonly startsLine: boolean }[];
}

/** The column for a new line that follows the text. Clauses and goals line up under the one before. */
export function indentAfter(text: string): number {
  const open: OpenList[] = [];
  let isQuoted = false;
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (/^(;|#\|)/.test(token)) continue;
    const lineStart = text.lastIndexOf('\n', index) + 1;
    const column = index - lineStart;
    if (/^[)\]]/.test(token)) open.pop();
    else if (!isQuoted)
      open.at(-1)?.items.push({ text: token, column, startsLine: text.slice(lineStart, index).trim() === '' });
    if (/^[([]/.test(token)) open.push({ column, items: [] });
    isQuoted = /^['`,]/.test(token);
  }
  const list = open.at(-1);
  if (list === undefined) return 0;
  const [head, first] = list.items;
  const above = list.items.findLast(({ startsLine }) => startsLine);
  if (above !== undefined) return above.column;
  if (head === undefined || /^[(['`,]/.test(head.text)) return list.column + 1;
  const isBody = HAS_BODY.test(head.text) && !(/^cond/.test(head.text) && first !== undefined);
  return isBody || first === undefined ? list.column + 2 : first.column;
}
