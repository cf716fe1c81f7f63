import { useMemo } from 'preact/hooks';

let made = 0;

/** Preact's `useId` counts afresh in each root, and every dialog is a root. */
export const useUniqueId = (): string => useMemo(() => `id-${++made}`, []);
