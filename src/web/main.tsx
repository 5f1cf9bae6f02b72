import './ui/palette.css';
import './ui/base.css';
import { effect } from '@preact/signals';
import { render } from 'preact';
import { App } from './app/app.tsx';
import { settleSaves } from './app/pending-saves.ts';
import { setVibration } from './audio/haptics.ts';
import { setAudio, startAudioOnFirstGesture } from './audio/index.ts';
import { followTileSet } from './board/faces.ts';
import { language, t } from './i18n/index.ts';
import { followFamily } from './storage/family.ts';
import { askToKeepStorage } from './storage/keeping.ts';
import { isLarge, settings } from './storage/settings.ts';
import { guardGestures } from './ui/gestures.ts';
import { loadAhead } from './ui/lazy.tsx';
import { keepForOffline } from './ui/offline.ts';
import { keepTextLiveUnderTranslation } from './ui/translation.ts';

/** So that fetching code does not make the first pair stutter. */
const AFTER_THE_BURST_MS = 600;

followFamily();
effect(() => {
  document.documentElement.lang = language.value === 'zh' ? 'zh-CN' : 'en';
  document.title = t().title;
  document.documentElement.classList.toggle('large-text', isLarge.value);
});
effect(() => {
  setAudio(settings.value);
  setVibration(settings.value.vibration);
  if (settings.value.hasTakenPair) setTimeout(loadAhead, AFTER_THE_BURST_MS);
});
startAudioOnFirstGesture();
guardGestures();
keepTextLiveUnderTranslation();
settleSaves();
followTileSet();
keepForOffline();
askToKeepStorage();
// On a browser that is too old, too-old.js has put a sentence in its place.
const root = document.getElementById('app');
if (root) render(<App />, root);
