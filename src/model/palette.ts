/** Six-digit hex colours. */
export interface Colours {
  paper: string;
  ink: string;
  muted: string;
  rule: string;
  tint: string;
  accent: string;
  onAccent: string;
  accent2: string;
  cover: string;
  onCover: string;
  /** The accent just as it was written, which may be too pale for text. */
  vivid: string;
  onVivid: string;
}

export interface Palette {
  light: Colours;
  dark: Colours;
}

/** `onAccent` is `--on-accent`, and `accent2` is `--accent-2`. */
export const propertyOf = (name: string): string =>
  `--${name.replace(/[A-Z\d]/g, (start) => `-${start.toLowerCase()}`)}`;
