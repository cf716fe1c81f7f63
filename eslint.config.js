import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const border = (files, regex, message, ignores = []) => ({
  files,
  ignores,
  rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
});

export default defineConfig(
  globalIgnores(['.astro', '.toolchain', '.validators', 'dist', 'lib']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,components,print}/**/*.ts'],
    ignores: ['**/*.astro/**'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  border(
    ['{src,components,print}/**'],
    '(^|/)(src/game|content|tools)/|^(\\.\\./)+rules/',
    'The generator never imports the bundled game.',
  ),
  border(['src/engine/**'], '^(?!\\./)', 'The engine imports nothing but itself.'),
  border(['src/game/**'], '^(?!\\./|\\.\\./engine/index\\.ts$)', 'Rules import the engine only.'),
  border(
    ['components/game/**'],
    '^(?!\\./|rollfold/|(\\.\\./)+src/game/)',
    "The game's tools use only what any author's tools can.",
  ),
  {
    files: ['src/{engine,rules}/**'],
    rules: {
      'no-restricted-globals': ['error', 'document', 'window', 'process', 'localStorage', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
