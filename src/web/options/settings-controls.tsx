import calmIcon from 'icon:ph/leaf-fill';
import musicIcon from 'icon:ph/music-notes-fill';
import soundIcon from 'icon:ph/speaker-high-fill';
import largeIcon from 'icon:ph/text-aa-bold';
import vibrationIcon from 'icon:ph/vibrate-fill';
import type { VNode } from 'preact';
import { canVibrate } from '../audio/haptics.ts';
import { LANGUAGE_NAMES, type Language, language } from '../i18n/index.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Choice } from '../ui/choice.tsx';
import { Switch } from '../ui/switch.tsx';
import { TileChoice } from './look-choice.tsx';
import { t } from './settings-words.ts';
import './settings-controls.css';

export function SettingsControls(): VNode {
  const { music, effects, vibration, calm, large } = settings.value;
  return (
    <>
      <Choice<Language>
        name="language"
        hideLabel
        label={t().language}
        options={['zh', 'en']}
        value={language.value}
        nameOf={(id) => <span lang={id}>{LANGUAGE_NAMES[id]}</span>}
        onChange={(id) => changeSettings({ language: id })}
      />
      <div class="row">
        <Switch
          name="music"
          icon={musicIcon}
          label={t().music}
          on={music}
          onChange={(on) => changeSettings({ music: on })}
        />
        <Switch
          name="effects"
          icon={soundIcon}
          label={t().effects}
          on={effects}
          onChange={(on) => changeSettings({ effects: on })}
        />
        {canVibrate && (
          <Switch
            name="vibration"
            icon={vibrationIcon}
            label={t().vibration}
            on={vibration}
            onChange={(on) => changeSettings({ vibration: on })}
          />
        )}
      </div>
      <div class="calm-choice">
        <Switch
          name="large"
          icon={largeIcon}
          label={t().large}
          on={large === true}
          onChange={(on) => changeSettings({ large: on, calm: on })}
        />
        <p class="aside">{t().largeNote}</p>
      </div>
      <div class="calm-choice">
        <Switch
          name="calm"
          icon={calmIcon}
          label={t().calm}
          on={calm}
          onChange={(on) => changeSettings({ calm: on })}
        />
        <p class="aside">{t().calmNote}</p>
      </div>
      <TileChoice />
    </>
  );
}
