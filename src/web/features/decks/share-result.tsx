import saveIcon from 'icon:ph/download-simple-bold';
import shareIcon from 'icon:ph/share-network-bold';
import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { cleanName, MAX_NAME_LENGTH } from '../../../formats/text.ts';
import type { ReviewedCard } from '../../../game/deck/review.ts';
import { formatDuration, formatMoment } from '../../i18n/index.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { saveFile } from '../../ui/download.ts';
import { drawResult } from './result-picture.ts';
import { t } from './words.ts';
import '../../ui/field.css';
import './share-result.css';

/** With more, a chat app shrinks the picture until it cannot be read. */
const MOST_CARDS_SHOWN = 12;

interface ShareResultProps {
  readonly deck: string;
  readonly cardCount: number;
  readonly ms?: number;
  readonly stars: readonly boolean[];
  readonly reviewed: readonly ReviewedCard[];
  readonly onClose: () => void;
}

export function ShareResult({ deck, cardCount, ms, stars, reviewed, onClose }: ShareResultProps): VNode {
  const [name, setName] = useState(settings.value.name);
  const [picture, setPicture] = useState<{ url: string; file: File }>();
  const missed = reviewed.filter(({ misses, hinted }) => misses > 0 || hinted);
  const text = {
    // The count comes first, since after an Arabic or Hebrew name its digits would be drawn into that name.
    deck: `${t().cardCount(cardCount)} · ${deck}`,
    player: cleanName(name) || t().deckDone,
    time: ms === undefined ? '' : t().timeTaken(formatDuration(ms)),
    stars,
    heading: missed.length > 0 ? t().missedCount(missed.length, MOST_CARDS_SHOWN) : t().noneMissed,
    cards: missed
      .slice(0, MOST_CARDS_SHOWN)
      .map((card) => ({ ...card, note: card.misses > 0 ? t().missed(card.misses) : t().wasHinted })),
    footer: `连连看 Lianliankan · ${formatMoment(Date.now())}`,
  };
  useEffect(() => {
    let isLatest = true;
    drawResult(text).then((canvas) =>
      canvas.toBlob((blob) => {
        // WeChat saves a picture on a long press only if its address is a `data:` one.
        if (blob && isLatest)
          setPicture({ url: canvas.toDataURL(), file: new File([blob], 'result.png', blob) });
      }),
    );
    return () => {
      isLatest = false;
    };
  }, [text.player]);
  const save = (): void => picture && saveFile(picture.file.name, picture.file);
  const files = picture ? [picture.file] : [];
  const footer = (
    <>
      <Button look="gold" icon={saveIcon} action="save-picture" disabled={!picture} onClick={save}>
        {t().savePicture}
      </Button>
      {navigator.canShare?.({ files }) && (
        <Button
          look="primary"
          icon={shareIcon}
          action="share"
          // Closing the system's sheet without choosing is no failure.
          onClick={() => navigator.share({ files }).catch((error) => error.name === 'AbortError' || save())}
        >
          {t().sendPicture}
        </Button>
      )}
    </>
  );
  const description = [
    text.player,
    text.deck,
    text.time,
    text.heading,
    ...text.cards.map(({ front }) => front),
  ];
  return (
    <Dialog title={t().shareResult} footer={footer} onClose={onClose}>
      <div class="field share-name">
        <input
          name="player"
          value={name}
          maxLength={MAX_NAME_LENGTH}
          aria-label={t().yourName}
          placeholder={t().yourName}
          autocomplete="nickname"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
          onChange={({ currentTarget }) => changeSettings({ name: cleanName(currentTarget.value) })}
        />
      </div>
      {picture && (
        <img class="result-picture" src={picture.url} alt={description.filter(Boolean).join('. ')} />
      )}
      <p class="aside centred for-touch">{t().holdToSave}</p>
    </Dialog>
  );
}
