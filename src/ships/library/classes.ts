import { checkedAgainst } from './checks';
import americas from './data/americas';
import balkans from './data/balkans';
import britain from './data/britain';
import farEast from './data/far-east';
import germany from './data/germany';
import mediterranean from './data/mediterranean';
import russia from './data/russia';
import type { ShipClass } from './ship-class';

export const CLASSES: ShipClass[] = [britain, germany, mediterranean, balkans, russia, farEast, americas]
  .flat()
  .map((each) => ({ ...each, checked: checkedAgainst(each) }));
