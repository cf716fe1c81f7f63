import { Info, TriangleAlert, X } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { Button } from './button.tsx';
import { words } from './words.ts';

interface BannerProps {
  kind: 'note' | 'warning' | 'error';
  text: string;
  onDismiss?: () => void;
  /** Its buttons. */
  children?: ComponentChildren;
}

/** A strip across the window, for what stays true until something is done about it. */
export function Banner({ kind, text, onDismiss, children }: BannerProps) {
  return (
    <div class={`banner ${kind}`}>
      {kind === 'note' ? <Info aria-hidden /> : <TriangleAlert aria-hidden />}
      <div class="row">
        <p role={kind === 'note' ? undefined : 'alert'}>{text}</p>
        <div class="row">{children}</div>
      </div>
      {onDismiss && <Button kind="quiet" icon={X} label={words.dismiss} onClick={onDismiss} />}
    </div>
  );
}
