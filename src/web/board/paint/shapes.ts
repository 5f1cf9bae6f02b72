export type Pen = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient;

export function traceSlab(
  pen: Pen,
  x: number,
  y: number,
  width: number,
  height: number,
  radius: number,
): void {
  pen.beginPath();
  pen.moveTo(x + radius, y);
  pen.arcTo(x + width, y, x + width, y + height, radius);
  pen.arcTo(x + width, y + height, x, y + height, radius);
  pen.arcTo(x, y + height, x, y, radius);
  pen.arcTo(x, y, x + width, y, radius);
  pen.closePath();
}

/** Fills `path`, or else the path last traced. */
export function fill(pen: Pen, paint: Paint, path?: Path2D): void {
  pen.fillStyle = paint;
  if (path) pen.fill(path);
  else pen.fill();
}

export function stroke(pen: Pen, paint: Paint, width: number, path?: Path2D): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = 'round';
  pen.lineJoin = 'round';
  if (path) pen.stroke(path);
  else pen.stroke();
}

export function traceCircle(pen: Pen, x: number, y: number, radius: number): void {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
}

export function blend(gradient: CanvasGradient, from: string, to: string): CanvasGradient {
  gradient.addColorStop(0, from);
  gradient.addColorStop(1, to);
  return gradient;
}
