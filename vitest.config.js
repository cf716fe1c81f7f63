import path from 'node:path';
import { defineConfig } from 'vitest/config';

// `--mode validate` runs the tests that need outside validators, and those alone.
export default defineConfig(({ mode }) => ({
  resolve: { tsconfigPaths: true },
  test: {
    include: [mode === 'validate' ? 'test/validate/**/*.test.ts' : 'test/**/*.test.ts'],
    exclude: mode === 'validate' ? [] : ['test/validate/**'],
    // Tests keep out of the user's cache. Theirs lasts until the packages are installed again.
    env: {
      ROLLFOLD_CACHE: process.env.ROLLFOLD_CACHE ?? path.resolve('node_modules/.cache/rollfold'),
    },
    // Many tests build a book and drive a real browser; the limit only catches a hang.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    maxWorkers: 2,
  },
}));
