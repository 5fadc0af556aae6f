import * as v from 'valibot';
import { flawIn } from '../rules/flaws';
import { dutyIn, type Task } from './duty';
import type { CampaignPlay } from './play';

/** One kind of fact, whose arguments must fit `Schema`. */
export interface CampaignAct<Schema extends v.GenericSchema = v.GenericSchema> {
  schema: Schema;
  apply(play: CampaignPlay, args: unknown): void;
}

/** `when` lists the tasks that the act belongs to, with `cards` for play beside a real map. */
export function act<Schema extends v.GenericSchema>(
  when: readonly (Task | 'cards')[] | 'any time',
  schema: Schema,
  apply: (play: CampaignPlay, args: v.InferOutput<Schema>) => void,
): CampaignAct<Schema> {
  return {
    schema,
    apply(play, args) {
      const { side, task } = dutyIn(play.state);
      if (when !== 'any time') {
        if (!play.onCards && side !== play.side) play.umpire.refuse({ code: 'not your turn', side });
        if (!when.includes(play.onCards ? 'cards' : task)) play.umpire.refuse({ code: 'not now' });
      }
      const parsed = v.safeParse(schema, args ?? {}, { abortEarly: true });
      if (parsed.success) return apply(play, parsed.output);
      play.umpire.refuse({
        code: play.state.name ? 'bad arguments' : 'unplayable',
        cause: flawIn(parsed.issues[0]).cause,
      });
    },
  };
}

export const NOTHING = v.object({});
export const Id = v.pipe(v.string(), v.maxLength(40));
export const Ids = v.pipe(v.array(Id), v.nonEmpty(), v.maxLength(500));
