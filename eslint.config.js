import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './layers.js';

const NODE_ONLY =
  /^(node:|(astro|cacache|classic-level|lightningcss|playwright-core|proper-lockfile|rolldown|sharp|sirv|tinyglobby|tinypool|vite)$)|host.node/;

export default defineConfig(
  globalIgnores(['.astro', '.toolchain', '.validators', '.peers', 'dist', 'dist-referee', 'lib']),
  js.configs.recommended,
  ts.configs.strict,
  astro.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ['{src,components,print}/**/*.{ts,tsx}'],
    ignores: ['**/*.astro/**'],
    extends: [ts.configs.recommendedTypeCheckedOnly],
    languageOptions: { parserOptions: { projectService: true } },
  },
  {
    files: ['{src,components,content,print}/**/*.{ts,tsx,astro}'],
    ignores: ['src/env.d.ts'],
    plugins: { rollfold: { rules: { layers } } },
    rules: { 'rollfold/layers': 'error' },
  },
  {
    files: ['src/{cli,host}/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: 'Identifier[name=cpSync]',
          message: 'It garbles accents on Windows. Use `cp`.',
        },
      ],
    },
  },
  {
    // All else runs in a browser too.
    files: ['{src,components,print}/**/*.{ts,tsx}'],
    ignores: ['src/cli/**', 'src/host/node/**', 'src/env.d.ts'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: `:matches(ImportDeclaration, ImportExpression)[source.value=${NODE_ONLY}]`,
          message: 'Only the Node host and the command line may use this. Ask the `Host`.',
        },
      ],
      'no-restricted-globals': ['error', 'Buffer', 'process', 'require'],
    },
  },
  {
    files: ['src/{engine,game}/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^[^.]', message: 'Stay pure.' }] }],
      'no-restricted-globals': ['error', 'document', 'window', 'process', 'localStorage', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
