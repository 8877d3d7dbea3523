const TALLEST = 12_000;

export const INKS = { paper: '#ffffff', text: '#2a2433', muted: '#665e70' };

type Writing = { width?: number; bold?: boolean; ink?: string };

/** A picture of words and boxes for a chat, always on light paper. It is cut off below what is on it. */
export class Paper {
  readonly pen: CanvasRenderingContext2D;

  constructor(
    readonly width: number,
    readonly margin: number,
  ) {
    const canvas = Object.assign(document.createElement('canvas'), { width, height: TALLEST });
    this.pen = canvas.getContext('2d') as CanvasRenderingContext2D;
    this.box(INKS.paper, 0, 0, width, TALLEST);
  }

  /** Writes within `width`, or else up to the margin, and gives the height below its last line. */
  write(
    text: string,
    [x, top]: [number, number],
    size: number,
    { width = this.width - this.margin - x, bold = false, ink = INKS.text }: Writing = {},
  ): number {
    const { pen } = this;
    const font = `${bold ? 700 : 400} ${size}px ${getComputedStyle(document.body).fontFamily}`;
    Object.assign(pen, { font, fillStyle: ink, textBaseline: 'top' });
    const lines = [''];
    // Japanese breaks anywhere, and other words only as wholes.
    for (const piece of text.match(/[!-~]{1,30}\s?|.[、。）」]?/gu) ?? []) {
      const longer = lines.at(-1) + piece;
      lines.splice(
        -1,
        1,
        ...(pen.measureText(longer).width > width ? [lines.at(-1) ?? '', piece] : [longer]),
      );
    }
    for (const [at, line] of lines.entries()) pen.fillText(line, x, top + at * size * 1.45);
    return top + lines.length * size * 1.45;
  }

  box(ink: string, ...place: [left: number, top: number, width: number, height: number]): void {
    this.pen.fillStyle = ink;
    this.pen.fillRect(...place);
  }

  /** The picture down to `bottom`, as a PNG. */
  finish(bottom: number): Promise<Blob | null> {
    const { pen } = this;
    const drawn = pen.getImageData(0, 0, this.width, Math.min(Math.ceil(bottom) + this.margin, TALLEST));
    pen.canvas.height = drawn.height;
    pen.putImageData(drawn, 0, 0);
    return new Promise((resolve) => pen.canvas.toBlob(resolve));
  }
}
