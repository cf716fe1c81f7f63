export type Props = Record<string, string | number | boolean>;

/**
 * The mdast `data` of a component. The HTML parser would lower-case its name and props, so it
 * travels as a `div` or `span` until `rehypeComponents`.
 */
export const componentData = (name: string, props: Props, hName: 'div' | 'span' = 'div') => ({
  hName,
  hProperties: { dataComponent: name, dataProps: new URLSearchParams(strings(props)).toString() },
});

const strings = (props: Props) => Object.entries(props).map(([key, value]) => [key, String(value)]);
