import * as Blockly from 'blockly/core';
import { parseNumber } from '../../../base/ui/numbers';
import { isComposing } from '../../../base/ui/TextInput';

/** A range of at most this many whole numbers is offered as buttons. */
const MOST_BUTTONS = 15;

const ANY_NUMBER = { min: -Number.MAX_VALUE, max: Number.MAX_VALUE };

/** Whether a number's field can show `value` as it is. */
export function fitsNumber(value: unknown): value is number | string {
  return typeof value === 'string' || Number.isFinite(value);
}

/**
 * A number that is typed, or picked with one tap where there are only a few. Whatever is typed
 * stays, so that the core lists a wrong number as an error and no other is played in its place.
 */
export class NumberField extends Blockly.FieldNumber {
  /** Called once it has another value, but not while that is being typed. */
  declare onSettled?: () => void;
  declare private word?: string;

  /** Shows `word` in place of its number, except while it is edited. */
  showAs(word: string | undefined): void {
    if (word === this.word) return;
    this.word = word;
    this.forceRerender();
    this.recomputeAriaContext();
  }

  protected override getDisplayText_(): string {
    return this.word && !this.isBeingEdited_ ? this.word : super.getDisplayText_();
  }

  override getAriaValue(): string | null {
    return this.word && !this.isBeingEdited_ ? `${this.getValue()} ${this.word}` : super.getAriaValue();
  }

  protected override doClassValidation_(typed: number | string): number {
    if (typeof typed === 'number') return typed;
    // Blockly only shows and hands on the value, so it may be text.
    return parseNumber(typed, ANY_NUMBER) ?? (typed as unknown as number);
  }

  protected override doValueUpdate_(value: number | string) {
    super.doValueUpdate_(value);
    this.isTextValid_ =
      typeof value === 'number' &&
      value >= this.getMin() &&
      value <= this.getMax() &&
      (this.getPrecision() !== 1 || Number.isInteger(value));
    if (!this.isBeingEdited_) this.onSettled?.();
  }

  /** Always tells the workspace. Blockly would keep keystrokes, and the Escape that drops them, quiet. */
  override setValue(value: unknown) {
    super.setValue(value, true);
  }

  protected override showEditor_(event?: Event) {
    const few = this.getPrecision() === 1 && this.getMax() - this.getMin() < MOST_BUTTONS;
    // With buttons to tap, the on-screen keyboard would only cover them.
    const byTouch = event instanceof PointerEvent && event.pointerType === 'touch';
    super.showEditor_(event, few && byTouch);
    if (this.htmlInput_ && this.getMin() >= 0) this.htmlInput_.inputMode = 'decimal';
    if (Number.isFinite(this.getMax())) this.showRange(few);
  }

  protected override onHtmlInputKeyDown_(event: KeyboardEvent) {
    if (!isComposing(event)) super.onHtmlInputKeyDown_(event);
  }

  protected override widgetDispose_() {
    super.widgetDispose_();
    this.onSettled?.();
    Blockly.DropDownDiv.hideIfOwner<string | number>(this, true);
  }

  private showRange(asButtons: boolean) {
    const pad = document.createElement('div');
    pad.className = 'number-pad';
    if (asButtons) {
      for (let number = this.getMin(); number <= this.getMax(); number++) pad.append(this.button(number));
    } else {
      pad.textContent = `${this.getMin()} – ${this.getMax()}`;
    }
    // The focus stays in the input: Blockly closes the editor when it leaves.
    pad.onmousedown = (event) => event.preventDefault();
    const block = this.getSourceBlock() as Blockly.BlockSvg;
    Blockly.DropDownDiv.getContentDiv().append(pad);
    Blockly.DropDownDiv.setColour(block.getColour(), block.getColourTertiary());
    Blockly.DropDownDiv.showPositionedByField<string | number>(this, undefined, undefined, false);
  }

  private button(number: number): HTMLButtonElement {
    const button = document.createElement('button');
    button.type = 'button';
    button.tabIndex = -1;
    button.textContent = String(number);
    button.ariaPressed = String(number === this.getValue());
    button.onclick = () => {
      this.setEditorValue_(number, false);
      Blockly.WidgetDiv.hideIfOwner(this);
    };
    return button;
  }
}
