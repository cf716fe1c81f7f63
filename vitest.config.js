import { defineConfig } from 'vitest/config';

export default defineConfig({
  resolve: { tsconfigPaths: true },
  test: {
    include: ['test/**/*.test.ts'],
    // Many tests build a book and drive a real browser; the limit only catches a hang.
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { requireAssertions: true, poll: { timeout: 15_000 } },
    maxWorkers: 2,
  },
});
