import path from 'node:path';

/** A folder imports only from rows below its own, types included. */
const LAYERS = [
  ['src/cli', 'src/editor'],
  ['src/host'],
  ['src/build'],
  ['src/site', 'print', 'src/export', 'src/import'],
  ['components'],
  ['src/render'],
  ['src/book'],
  ['src/theme'],
  ['src/pictures'],
  ['src/check'],
  ['src/tables'],
  ['src/markdown'],
  ['src/blocks'],
  ['src/browser'],
  ['src/model'],
  ['src/words', 'src/memoize.ts'],
  ['src/engine'],
];

/** The bundled game stands apart: it may use only these, and nothing else may use it. */
const GAME = {
  'src/game': ['src/engine/index.ts'],
  'components/game': ['src/game'],
  content: ['components/game'],
};

const within = (file, folder) => file === folder || file.startsWith(`${folder}/`);
const folderOf = (file) =>
  [...Object.keys(GAME), ...LAYERS.flat()].find((folder) => within(file, folder));
const rowOf = (folder) => LAYERS.findIndex((row) => row.includes(folder));

function mayImport(file, target) {
  const [from, to] = [folderOf(file), folderOf(target)];
  if (!from) return false;
  if (from === to) return true;
  if (from in GAME) return GAME[from].some((allowed) => within(target, allowed));
  return rowOf(to) > rowOf(from);
}

/** An ESLint rule. It resolves each path, which `no-restricted-imports` does not. */
export const layers = {
  meta: { messages: { border: '{{from}} may not import {{to}}. See layers.js.' } },
  create(context) {
    const fromRoot = (...parts) =>
      path.relative(import.meta.dirname, path.resolve(...parts)).replaceAll(path.sep, '/');
    const file = fromRoot(context.filename);
    const check = ({ source }) => {
      if (typeof source?.value !== 'string' || !source.value.startsWith('.')) return;
      const target = fromRoot(context.filename, '..', source.value);
      if (mayImport(file, target)) return;
      const data = { from: folderOf(file) ?? file, to: folderOf(target) ?? target };
      context.report({ node: source, messageId: 'border', data });
    };
    return {
      'ImportDeclaration, ImportExpression, TSImportType, ExportAllDeclaration, ExportNamedDeclaration':
        check,
    };
  },
};
