import { sayWith, type NoteOf } from '../../journal/note';
import { CARD_WORDS } from './cards';
import { MAP_WORDS } from './map';
import { OBJECTION_WORDS } from './objections';
import { ROLL_WORDS } from './rolls';

const WORDS = { ...CARD_WORDS, ...MAP_WORDS, ...OBJECTION_WORDS, ...ROLL_WORDS };

/** A side's screens are given its notes whole, so a note holds nothing that its sentence does not tell. */
export type CampaignNote = NoteOf<typeof WORDS>;

export const say = sayWith(WORDS);

/** What Undo would take back, as a label. */
export const sayUndo = (note: CampaignNote): string => say(note).replace(/\.$/, '');
