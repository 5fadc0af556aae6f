import type { VNode } from 'preact';
import { Notice } from '../../parts/Notice';
import { Screen } from '../../parts/Screen';

/** For an address that names something deleted, or something on another phone. */
export function Missing({ what, back }: { what: string; back: string }): VNode {
  return (
    <Screen title={`No such ${what}`} back={back}>
      <Notice tone="warning">
        That {what} is not on this phone. It may have been deleted, or the link may be wrong.
      </Notice>
      <a class="btn" href={back}>
        See what is here
      </a>
    </Screen>
  );
}
