import type { VNode } from 'preact';
import { useEffect, useErrorBoundary, useLayoutEffect } from 'preact/hooks';
import { wantedAwakeInVain } from '../../platform/wake-lock';
import { explain } from '../../store/failure';
import { sleepAdvice } from '../home/Readiness';
import { path } from '../parts/navigation';
import { toast, Toasts } from '../parts/toast';
import { Trouble } from '../parts/Trouble';
import { ROUTES } from './routes';

function Route({ name, params }: { name: string; params: string[] }): VNode {
  const [error, forget] = useErrorBoundary() as [unknown, () => void];
  // Each move gets a fresh try, even to the same screen: Back and Home must never be dead.
  useLayoutEffect(() => void (error && forget()), [params]);
  const Screen = Object.hasOwn(ROUTES, name) ? ROUTES[name] : undefined;
  if (error) return <Trouble message={explain(error)} />;
  return Screen ? <Screen params={params} /> : <Trouble message="Plimsoll has no screen at this address." />;
}

export function App(): VNode {
  const [name = '', ...params] = path.value;
  // Said once a launch, since the app may open straight into a battle and never show Home.
  useEffect(() => wantedAwakeInVain.subscribe((wanted) => wanted && toast(sleepAdvice())), []);
  return (
    <>
      <Route key={name} name={name} params={params} />
      {name === '' && <Toasts />}
    </>
  );
}
