import type { LucideIcon } from 'lucide-preact';
import type { ComponentChildren } from 'preact';
import { useUniqueId } from './unique-id.ts';

interface FieldProps {
  label: string;
  hint?: string | undefined;
  error?: string | undefined;
  /** Given the attributes that tie a control to its label, hint and error. */
  children: (control: {
    id: string;
    'aria-describedby': string;
    'aria-invalid': boolean;
  }) => ComponentChildren;
}

export function Field({ label, hint, error, children }: FieldProps) {
  const id = useUniqueId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {children({ id, 'aria-describedby': `${id}-about`, 'aria-invalid': !!error })}
      <div id={`${id}-about`}>
        {error && <p class="field-error">{error}</p>}
        {hint && <p class="hint">{hint}</p>}
      </div>
    </div>
  );
}

interface ChoiceProps<Value> {
  label: string;
  value: Value;
  /** With `iconOnly`, an option's label is its tooltip. */
  options: { value: Value; label: string; icon?: LucideIcon; iconOnly?: boolean }[];
  onChange: (value: Value) => void;
}

/** A few options side by side, of which one is chosen. */
export function Choice<Value>({ label, value, options, onChange }: ChoiceProps<Value>) {
  const name = useUniqueId();
  return (
    <div class="choice" role="radiogroup" aria-label={label}>
      {options.map(({ icon: Icon, iconOnly, ...option }) => (
        <label key={option.label} title={iconOnly ? option.label : undefined}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {Icon && <Icon aria-hidden />}
          <span class={iconOnly ? 'unseen' : undefined}>{option.label}</span>
        </label>
      ))}
    </div>
  );
}
