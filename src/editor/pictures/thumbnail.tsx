import { lookup } from 'mrmime';
import { useEffect, useMemo } from 'preact/hooks';
import { bytesOf, type Content } from '../state/files.ts';

/** A drawing may hold a script, which at a blob's address would run as the editor if it were opened. */
export const addressOf = (name: string, content: Content): string =>
  /\.svg$/i.test(name)
    ? `data:image/svg+xml,${encodeURIComponent(new TextDecoder().decode(bytesOf(content)))}`
    : URL.createObjectURL(new Blob([bytesOf(content)], { type: lookup(name) ?? 'image/png' }));

export function Thumbnail({ name, content }: { name: string; content: Content }) {
  const src = useMemo(() => addressOf(name, content), [name, content]);
  useEffect(() => () => URL.revokeObjectURL(src), [src]);
  return (
    <img class="thumbnail" src={src} alt="" loading="lazy" decoding="async" draggable={false} />
  );
}
