import type { VNode } from 'preact';
import { AVATAR_COUNT } from '../../formats/players.ts';
import { Button } from '../ui/button.tsx';
import { Avatar } from './people.tsx';
import { t } from './words.ts';
import './avatar-picker.css';

interface AvatarPickerProps {
  readonly chosen: number;
  /** Those that others have, which cannot be chosen. */
  readonly taken?: readonly number[];
  readonly onChoose: (avatar: number) => void;
}

export function AvatarPicker({ chosen, taken = [], onChoose }: AvatarPickerProps): VNode {
  return (
    <div class="avatars">
      {Array.from({ length: AVATAR_COUNT }, (_, avatar) => (
        <Button
          key={avatar}
          look={avatar === chosen ? 'gold' : ''}
          label={t().avatar(avatar + 1)}
          pressed={avatar === chosen}
          disabled={taken.includes(avatar)}
          onClick={() => onChoose(avatar)}
        >
          <Avatar avatar={avatar} />
        </Button>
      ))}
    </div>
  );
}
