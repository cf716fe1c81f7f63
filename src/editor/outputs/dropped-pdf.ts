import { signal } from '@preact/signals';

/** A PDF that was dropped on the editor, until the pane that cuts zines has loaded and taken it. */
export const droppedPdf = signal<File | undefined>(undefined);
