import { computed, signal } from '@preact/signals';
import { type Settings, settingsSchema } from '../../formats/local-data.ts';
import { onWrittenElsewhere, readStored, writeStored } from './store.ts';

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

function load(): Settings {
  return readStored(KEY, settingsSchema) ?? DEFAULTS;
}

export const settings = signal(load());

onWrittenElsewhere(KEY, () => {
  settings.value = load();
});

/** On a device where nothing has been played or chosen yet, the settings are only the defaults. */
export function hasOwnSettings(): boolean {
  return readStored(KEY, settingsSchema) !== undefined;
}

/** "Large and relaxed". Whatever reads this is not drawn again when another setting changes. */
export const isLarge = computed(() => settings.value.large === true);

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.value, ...change };
  writeStored(KEY, settings.value);
}
