// Vitest's own variables would put Vite and Astro into test mode in a child process.
export const userEnv = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(VITEST.*|NODE_ENV|TEST|MODE|DEV|PROD|SSR|BASE_URL)$/.test(name),
  ),
);
