import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren, ComponentProps } from 'preact';

export interface ButtonProps extends Omit<ComponentProps<'button'>, 'class' | 'icon'> {
  /** `quiet` has no border, for bars and lists. */
  kind?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon | undefined;
  /** The name and tooltip of a button that shows only its icon. */
  label?: string | undefined;
  class?: string;
  children?: ComponentChildren;
}

export function Button({ kind = 'plain', icon: Icon, label, children, ...rest }: ButtonProps) {
  const classes = ['button', kind, !children && 'icon-only', rest.class].filter(Boolean).join(' ');
  return (
    <button type="button" aria-label={label} title={label} {...rest} class={classes}>
      {Icon && <Icon aria-hidden />}
      {children && <span>{children}</span>}
    </button>
  );
}
