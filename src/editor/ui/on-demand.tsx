import type { ComponentType } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { Button } from './button.tsx';
import { words } from './words.ts';

/** A component whose code is fetched when it is first shown. If it throws, the rest carry on. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>) {
  return function OnDemand(props: Props) {
    const [state, setState] = useState<{ View?: ComponentType<Props>; error?: unknown }>({});
    const [thrown, forget] = useErrorBoundary(reportError) as [unknown, () => void];
    const fetchView = () =>
      void load().then(
        (View) => setState({ View }),
        (error: unknown) => setState({ error }),
      );
    useEffect(fetchView, []);

    const error = thrown ?? state.error;
    if (!error)
      return state.View ? <state.View {...props} /> : <p class="empty waiting">{words.loading}</p>;
    return (
      <div class="empty" role="alert">
        <p>{words.paneFailed}</p>
        <p class="hint">{error instanceof Error && error.message}</p>
        <Button onClick={thrown ? forget : fetchView}>{words.tryAgain}</Button>
      </div>
    );
  };
}
