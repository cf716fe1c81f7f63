/** Opens the guide beside the editor. The manual is among the editor's own files, so it works offline. */
export const openManual = () => void open('manual/guide.html', '_blank', 'noopener');
