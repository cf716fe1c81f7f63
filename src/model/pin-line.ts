/** The number after the highest among the labels of a map's pins. */
export const nextPinLabel = (labels: string[]): string =>
  String(Math.max(0, ...labels.map((label) => parseInt(label) || 0)) + 1);

/** An item of a map's list. */
export const pinLine = (label: string, href: string | undefined, at: [number, number]): string =>
  `- ${href ? `[${label}](${href})` : label} ${at.join(' ')}`;
