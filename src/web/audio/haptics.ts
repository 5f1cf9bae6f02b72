/** Each pattern gives the milliseconds for which the motor is on, then off, then on again. */
const PATTERNS = { pair: [12], refuse: [25, 50, 25], finale: [20, 40, 20, 40, 90] };

/** Safari cannot vibrate. A desktop browser has the function but no motor, so a touch screen is required too. */
export const canVibrate: boolean = 'vibrate' in navigator && navigator.maxTouchPoints > 0;

let switchedOn = true;

export function setVibration(on: boolean): void {
  switchedOn = on;
}

export function vibrate(name: keyof typeof PATTERNS): void {
  if (canVibrate && switchedOn) navigator.vibrate(PATTERNS[name]);
}
