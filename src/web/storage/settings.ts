import { computed } from '@preact/signals';
import { type Settings, settingsSchema } from '../../formats/local-data.ts';
import { readStored, writeStored } from './store.ts';

const KEY = 'settings';

const DEFAULTS: Settings = {
  version: 1,
  language: null,
  tileSet: 'animals',
  music: true,
  effects: true,
  vibration: true,
  calm: false,
  speech: true,
  deckLinks: 'any',
  theme: null,
  name: '',
  hasTakenPair: false,
};

export const settings = computed(() => readStored(KEY, settingsSchema) ?? DEFAULTS);

/** Until a player has played or chosen something, their settings are only the defaults. */
export function hasOwnSettings(): boolean {
  return readStored(KEY, settingsSchema) !== undefined;
}

/** "Large and relaxed". Whatever reads this is not drawn again when another setting changes. */
export const isLarge = computed(() => settings.value.large === true);

export function changeSettings(change: Partial<Settings>): void {
  writeStored(KEY, { ...settings.peek(), ...change });
}
