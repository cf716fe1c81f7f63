import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';
import { layers } from './layers.js';

export default defineConfig(
  globalIgnores(['.astro', '.toolchain', '.validators', 'dist', 'lib']),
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
    files: ['src/{engine,game}/**'],
    rules: {
      'no-restricted-imports': ['error', { patterns: [{ regex: '^[^.]', message: 'Stay pure.' }] }],
      'no-restricted-globals': ['error', 'document', 'window', 'process', 'localStorage', 'Date'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
);
