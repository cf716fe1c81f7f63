/** Every copy of the editor has this file, and nothing else does. */
export const SERVICE_WORKER = 'rollfold-editor-worker.js';
