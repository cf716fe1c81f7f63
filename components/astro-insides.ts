type Props = Record<string, unknown>;
type Factory = ((result: unknown, props: Props, slots: unknown) => unknown) & {
  isAstroComponentFactory?: boolean;
};

/**
 * A component that is `component` with other props. MDX wants a component for each name, and Astro
 * has no public way to make one from another that leaves its slots unrendered until they are used.
 */
export function withProps(component: unknown, change: (given: Props) => Props): Factory {
  const factory = component as Factory;
  if (!factory.isAstroComponentFactory) {
    throw new Error(
      'This version of Astro compiles components in a way that Rollfold does not know.',
    );
  }
  const changed: Factory = (result, props, slots) => factory(result, change(props), slots);
  return Object.assign(changed, factory);
}
