import Papa from 'papaparse';
import type { VFile } from 'vfile';
import { refuse } from '../../markdown/report.ts';

/** One row of a spreadsheet, and the line on which it starts. */
export interface SheetRow {
  cells: string[];
  line: number;
}

/** A row for each face of the largest die that a table can have, and room for headings. */
const MOST_ROWS = 10_000;

/** The rows of a CSV or TSV file that hold anything, or none if it can't be read. */
export function rowsOf(file: VFile): SheetRow[] {
  // Excel's own note of its delimiter is blanked, which keeps the lines' numbers.
  const [note = '', declared] = /^"?sep=(.)"?.*/i.exec(String(file)) ?? [];
  const text = String(file).slice(note.length);
  const rows: SheetRow[] = [];
  let [line, at] = [1, 0];
  let fault: string | undefined;

  const trial = Papa.parse(text, {
    delimiter: declared ?? (file.extname === '.tsv' ? '\t' : ''),
    delimitersToGuess: ['\t', ';', ','],
    skipEmptyLines: 'greedy',
  });
  const { delimiter } = trial.meta;
  const isUndetected = trial.errors.some(({ code }) => code === 'UndetectableDelimiter');
  if (isUndetected && (text.match(/^.*[\t;]/gm)?.length ?? 0) * 2 > trial.data.length) {
    const reason = `The rows have different numbers of cells, so what parts them can't be told. Save the file from a spreadsheet, or begin it with a line such as \`sep=;\`.`;
    refuse(file, 'table-file', 1, reason);
    return [];
  }
  // Sheets quotes nothing in a TSV, so there a cell may begin with a quotation of its own.
  const fastMode = delimiter === '\t' && trial.errors.length > 0;

  Papa.parse<string[]>(text, {
    delimiter,
    fastMode,
    newline: '\n',
    step({ data, errors, meta }, parser) {
      const cells = data.map(unescaped);
      if (errors.length > 0) {
        fault =
          'A quotation mark here opens a cell and does not close it. Put the whole cell in quotation marks, and double any inside it.';
      } else if (cells.some(Boolean) && rows.push({ cells, line }) > MOST_ROWS + 1) {
        fault = `A table can have at most ${MOST_ROWS} rows. Divide this one.`;
      }
      if (fault) return parser.abort();
      line += text.slice(at, (at = meta.cursor)).split('\n').length - 1;
    },
  });
  if (fault) refuse(file, 'table-file', line, fault);
  return fault ? [] : rows;
}

/** `'1-2` and `="1-2"` are how people stop a spreadsheet from making a date of a range. */
const unescaped = (cell: string) =>
  cell
    .replace(/[^\P{Cc}\n\t]/gu, '')
    .trim()
    .replace(/^="(.*)"$/s, '$1')
    .replace(/^'(?=[-+=\d][^']*$)/, '');
