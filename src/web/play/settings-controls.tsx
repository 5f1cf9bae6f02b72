import musicIcon from 'icon:ph/music-notes-fill';
import soundIcon from 'icon:ph/speaker-high-fill';
import type { VNode } from 'preact';
import { TILE_SET_IDS } from '../../protocol/local-data.ts';
import { Face } from '../board/face.tsx';
import { type Language, language, t } from '../i18n/index.ts';
import { changeSettings, settings } from '../storage/settings.ts';
import { Choice } from '../ui/choice.tsx';
import { Switch } from '../ui/switch.tsx';
import './settings-controls.css';

export const LANGUAGE_NAMES: Record<Language, string> = { zh: '中文', en: 'English' };

export function SettingsControls(): VNode {
  const { music, effects, tileSet } = settings.value;
  return (
    <>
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
      </div>
      <div class="tile-choice">
        <Choice
          label={t().tileSet}
          options={TILE_SET_IDS}
          value={tileSet}
          nameOf={(id) => t().tileSets[id]}
          onChange={(id) => changeSettings({ tileSet: id })}
        />
        <div class="sample">
          {[1, 5, 9, 13, 17, 21].map((kind) => (
            <Face key={kind} kind={kind} />
          ))}
        </div>
      </div>
      <Choice<Language>
        label={t().language}
        options={['zh', 'en']}
        value={language.value}
        nameOf={(id) => <span lang={id}>{LANGUAGE_NAMES[id]}</span>}
        onChange={(id) => changeSettings({ language: id })}
      />
    </>
  );
}
