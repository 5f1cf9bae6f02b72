import speechIcon from 'icon:ph/chat-circle-dots-fill';
import linkIcon from 'icon:ph/path-bold';
import type { VNode } from 'preact';
import type { Card } from '../../content/decks/deck.ts';
import { canSpeak, languagesOf } from '../audio/speech.ts';
import { language, withWords } from '../i18n/index.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Switch } from '../ui/switch.tsx';
import './deck-switches.css';

const t = withWords(
  {
    speech: 'Read aloud',
    speechNote: 'A card is spoken when it is picked.',
    noSpeech: 'This browser cannot speak. Open the game in another one to hear the cards.',
    noVoice: (languages: string) =>
      `This device has no voice for ${languages}, so those cards are silent. You can add one in its settings.`,
    classicLinks: 'Classic links',
    anyLinksNote: 'A right answer always goes.',
    classicLinksNote: 'A right answer also needs a line with at most two turns.',
  },
  {
    speech: '朗读',
    speechNote: '点到哪张牌，就读哪张。',
    noSpeech: '这个浏览器不能朗读。换一个浏览器打开，就能听到。',
    noVoice: (languages) => `这台设备没有${languages}语音，这些牌不会朗读。可以在系统设置里添加。`,
    classicLinks: '经典连线',
    anyLinksNote: '答对就能消掉。',
    classicLinksNote: '答对了，还要能用最多拐两个弯的线连上。',
  },
);

interface DeckProps {
  readonly cards: readonly Card[];
}

function speechNote(voiceless: readonly string[]): string {
  if (!canSpeak) return t().noSpeech;
  if (voiceless.length === 0) return t().speechNote;
  const names = new Intl.DisplayNames(language.value, { type: 'language' });
  const list = new Intl.ListFormat(language.value, { type: 'disjunction' });
  return t().noVoice(list.format(voiceless.map((code) => names.of(code) ?? code)));
}

export function SpeechSwitch({ cards }: DeckProps): VNode {
  const { voiced, voiceless } = languagesOf(cards, language.value);
  const isMute = !canSpeak || (voiced.length === 0 && voiceless.length > 0);
  return (
    <div class="deck-switch">
      <Switch
        name="speech"
        icon={speechIcon}
        label={t().speech}
        on={settings.value.speech && !isMute}
        disabled={isMute}
        onChange={(speech) => changeSettings({ speech })}
      />
      <p class="aside">{speechNote(voiceless)}</p>
    </div>
  );
}

export function LinksSwitch({ on, onChange }: { on: boolean; onChange: (on: boolean) => void }): VNode {
  return (
    <div class="deck-switch">
      <Switch name="classic-links" icon={linkIcon} label={t().classicLinks} on={on} onChange={onChange} />
      <p class="aside">{on ? t().classicLinksNote : t().anyLinksNote}</p>
    </div>
  );
}

/** The choices to make before a deck is played on this device. Both are kept in its settings. */
export function DeckSwitches({ cards }: DeckProps): VNode {
  return (
    <div class="deck-switches">
      <SpeechSwitch cards={cards} />
      <LinksSwitch
        on={settings.value.deckLinks === 'classic'}
        onChange={(on) => changeSettings({ deckLinks: on ? 'classic' : 'any' })}
      />
    </div>
  );
}
