import backIcon from 'icon:ph/arrow-left-bold';
import type { ComponentChildren, VNode } from 'preact';
import { t } from '../i18n/index.ts';
import { Backdrop, type SceneId } from './backdrop.tsx';
import { Button } from './button.tsx';
import './page.css';

interface PageProps {
  readonly title: string;
  readonly scene: SceneId;
  readonly look?: string;
  readonly onBack: () => void;
  /** This is shown at the end of the title's line. */
  readonly corner?: ComponentChildren;
  /** Buttons that stay in view while the rest scrolls. */
  readonly footer?: ComponentChildren;
  readonly children?: ComponentChildren;
}

/** A screen of sheets on a backdrop, in one column or two. */
export function Page({ title, scene, look = '', onBack, corner, footer, children }: PageProps): VNode {
  return (
    <main class={`page ${look}`}>
      <Backdrop scene={scene} />
      <header>
        <Button icon={backIcon} action="back" label={t().back} onClick={onBack} />
        <h1>{title}</h1>
        {corner}
      </header>
      <div class="sheets">{children}</div>
      {footer && <footer>{footer}</footer>}
    </main>
  );
}
