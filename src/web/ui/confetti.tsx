import type { VNode } from 'preact';
import './confetti.css';

const PIECES = 36;

export function Confetti(): VNode {
  return (
    <div class="confetti" aria-hidden="true">
      {Array.from({ length: PIECES }, (_, piece) => (
        // Multiplying by primes makes the pieces look scattered, yet gives the same result in every render.
        <i
          key={piece}
          style={`left:${(piece * 37) % 100}%;--hue:${piece * 67};--wait:${(piece * 53) % 17}`}
        />
      ))}
    </div>
  );
}
