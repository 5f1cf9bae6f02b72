// Looks up, in MDN's data, what the oldest supported browsers lack. Those browsers are called the floor, and
// `browserslist` in package.json names them.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';

export const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

const MDN_NAMES = { ios_saf: ['safari_ios'], chrome: ['chrome', 'chrome_android', 'webview_android'] };

// Versions come newest first, so each browser is left with its oldest.
const floor = new Map(
  browserslist().flatMap((entry) => {
    const [name, version] = entry.split(' ');
    return (MDN_NAMES[name] ?? [name]).map((browser) => [browser, Number.parseFloat(version)]);
  }),
);

/** Features that the page may name although a browser lacks them. */
const HARMLESS = [
  // The page checks that these exist before it uses them.
  'api.Navigator.share',
  'api.Navigator.vibrate',
  // Only audio/speech.ts names these, behind its `canSpeak`.
  'api.SpeechSynthesis',
  'api.SpeechSynthesisUtterance',
  'api.SpeechSynthesisVoice',
  'api.Window.speechSynthesis',
  // The whiteboard offers full screen only where `fullscreenEnabled` is true.
  'api.Document.exitFullscreen',
  'api.Document.fullscreenElement',
  'api.Document.fullscreenEnabled',
  'api.Element.requestFullscreen',
  // Without these, a worksheet takes its paper and margins from the browser's print dialog.
  'css.at-rules.page',
  'css.properties.size',
  // The page names it only in a touch handler, which a browser without it never calls.
  'api.TouchEvent',
  // Libraries check that captureStackTrace exists, and use WebTransport only if it is switched on.
  'javascript.builtins.Error.captureStackTrace',
  'api.WebTransport',
  // These only add polish, or mean nothing on the devices that lack them.
  'html.global_attributes.autocapitalize',
  'html.global_attributes.autofocus',
  'css.properties.-webkit-tap-highlight-color',
  'css.properties.align-content.start',
  'css.properties.cursor',
  'css.properties.forced-color-adjust',
  'css.properties.overscroll-behavior',
  'css.properties.resize',
  'css.properties.scrollbar-width',
  'css.properties.text-size-adjust',
  'css.properties.user-select.all',
];

/** The browsers of the floor that lack the feature at `path`, or `undefined` if there is no such feature. */
export function lacking(path) {
  const support = path.split('.').reduce((node, key) => node?.[key], data)?.__compat?.support;
  if (!support) return undefined;
  if (HARMLESS.some((feature) => `${path}.`.startsWith(`${feature}.`))) return [];
  // Support behind a vendor prefix counts for styles, because the build adds those prefixes, but not for scripts.
  const counts = (oldest, { version_added, version_removed, flags, prefix, alternative_name }) =>
    Number.parseFloat(String(version_added).replace('≤', '')) <= oldest &&
    !(Number.parseFloat(version_removed) <= oldest || flags || alternative_name) &&
    (!prefix || path.startsWith('css.'));
  return [...floor]
    .filter(([browser, oldest]) => ![support[browser]].flat().some((entry) => counts(oldest, entry)))
    .map((entry) => entry.join(' '));
}

/** `paths` are the places where MDN might list a feature. Gives a complaint if it is found and the floor lacks it. */
export function complaints(where, paths) {
  const path = paths.find(lacking);
  const browsers = path ? lacking(path) : [];
  return browsers.length > 0 ? [`${where}: ${path} is not in ${browsers.join(', ')}`] : [];
}
