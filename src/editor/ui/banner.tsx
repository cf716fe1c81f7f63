import { Info, TriangleAlert } from 'lucide-preact';
import type { ComponentChildren } from 'preact';

interface BannerProps {
  kind: 'note' | 'warning' | 'error';
  text: string;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A strip across the window, for what stays true until something is done about it. */
export function Banner({ kind, text, children }: BannerProps) {
  return (
    <div class={`banner ${kind}`}>
      {kind === 'note' ? <Info aria-hidden /> : <TriangleAlert aria-hidden />}
      <p role={kind === 'note' ? undefined : 'alert'}>{text}</p>
      <div class="row">{children}</div>
    </div>
  );
}
