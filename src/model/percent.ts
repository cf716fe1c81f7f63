/** Undoes a URL's escapes. Unlike `decodeURIComponent`, it lets a stray `%` stand. */
export const percentDecode = (address: string): string =>
  address.replace(/(%[\da-f]{2})+/gi, (run) => new URLSearchParams(`a=${run}`).get('a') ?? run);
