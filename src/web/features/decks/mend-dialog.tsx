import checkIcon from 'icon:ph/check-bold';
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Card } from '../../../content/decks/deck.ts';
import { PICTURES, picturesFor } from '../../../content/decks/picture-words.ts';
import { cleanFace } from '../../../formats/deck.ts';
import { svgUrl } from '../../board/faces.ts';
import { pictureOf } from '../../board/tiles/pictures.ts';
import { language } from '../../i18n/index.ts';
import { Button } from '../../ui/button.tsx';
import { Dialog } from '../../ui/dialog.tsx';
import { refusalOf } from './list/list.ts';
import { t } from './words.ts';
import '../../ui/field.css';

export function PictureButton({ picture, onClick }: { picture: string; onClick: () => void }): VNode | null {
  const face = pictureOf(picture);
  if (!face) return null;
  return (
    <Button
      look="picture"
      action="use-picture"
      label={t().usePicture(face.name[language.value])}
      onClick={onClick}
    >
      <img src={svgUrl(face.svg)} alt="" />
    </Button>
  );
}

interface MendProps {
  readonly card: Card;
  readonly onMend: (card: Card) => void;
  readonly onClose: () => void;
}

export function MendDialog({ card: read, onMend, onClose }: MendProps): VNode {
  const [typed, setTyped] = useState(read);
  const card = { front: cleanFace(typed.front), back: cleanFace(typed.back) };
  const refusal = refusalOf(card);
  const submit = (event: Event): void => {
    event.preventDefault();
    if (!refusal) onMend(card);
  };
  const field = (side: keyof Card): VNode => (
    <label>
      <small>{t().sides[side]}</small>
      <input
        name={side}
        value={typed[side]}
        dir="auto"
        autocomplete="off"
        autocapitalize="off"
        onInput={({ currentTarget }) => setTyped({ ...typed, [side]: currentTarget.value })}
      />
    </label>
  );
  return (
    <Dialog title={t().mend} onClose={onClose}>
      <form class="column" onSubmit={submit}>
        <div class="field">
          {field('front')}
          {field('back')}
          {refusal && <p role="alert">{t().refusals[refusal]}</p>}
        </div>
        <Button look="primary" icon={checkIcon} action="save-card" disabled={Boolean(refusal)}>
          {t().save}
        </Button>
        <fieldset class="picture-choice">
          <legend class="aside">{t().pictureForBack}</legend>
          {[...new Set([...picturesFor({ ...read, front: card.front }), ...PICTURES])].map((picture) => (
            <PictureButton
              key={picture}
              picture={picture}
              onClick={() => (card.front ? onMend : setTyped)({ front: card.front, back: picture })}
            />
          ))}
        </fieldset>
      </form>
    </Dialog>
  );
}
