import { signal } from '@preact/signals';

/** Installs the editor as an app. Only Chromium lets a page offer it; others have it in their menus. */
export const install = signal<(() => unknown) | undefined>(undefined);

addEventListener('beforeinstallprompt', (event) => {
  install.value = () => {
    install.value = undefined;
    return (event as Event & { prompt(): unknown }).prompt();
  };
});
