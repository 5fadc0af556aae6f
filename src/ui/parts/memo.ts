import { Component, type ComponentChildren, type ComponentClass } from 'preact';

/** A component that is drawn again only when a prop has changed. Preact's own comes with all of `preact/compat`. */
export const memo = <Props extends object>(draw: (props: Props) => ComponentChildren): ComponentClass<Props> =>
  class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      const was: Props = this.props;
      for (const name in next) if (was[name] !== next[name]) return true;
      for (const name in was) if (!(name in next)) return true;
      return false;
    }

    override render(): ComponentChildren {
      return draw(this.props);
    }
  };
