import path from 'node:path';
import escape from 'escape-string-regexp';
import { defineConfig } from 'vitest/config';

// Tests keep out of the user's cache. Theirs lasts until the packages are installed again.
const cache = process.env.ROLLFOLD_CACHE ?? path.resolve('node_modules/.cache/rollfold');
process.env.NODE_COMPILE_CACHE ??= path.join(cache, 'modules');

const top = escape(import.meta.dirname.replaceAll(path.sep, '/'));
const NATIVE = new RegExp(`${top}/(src/(?!editor)|print/(?!pages)).*\\.ts$`);

// `--mode validate` runs the tests that need outside validators, and those alone.
export default defineConfig(({ mode }) => ({
  resolve: { tsconfigPaths: true },
  test: {
    include: [mode === 'validate' ? 'test/validate/**/*.test.ts' : 'test/**/*.test.ts'],
    exclude: mode === 'validate' ? [] : ['test/validate/**'],
    env: { ROLLFOLD_CACHE: cache },
    // Node loads the pipeline several times faster than Vite does. The rest needs Vite, or is mocked.
    server: { deps: { external: [NATIVE] } },
    // Many tests build a book and drive a real browser; the limit only catches a hang.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 60_000 } },
    maxWorkers: 2,
  },
}));
