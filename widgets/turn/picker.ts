/** Picking a stone up and putting it down, by two taps or by a drag. */
import { type Hand, pointName } from "../board/board";
import type { BoardWidget } from "../board/widget";

export abstract class Picker implements Hand {
  protected selected: number | undefined;

  constructor(protected readonly host: BoardWidget) {}

  /** Carry out a move, or say why not. */
  protected abstract make(start: number, end: number): Promise<void>;

  protected canPick(point: number): boolean {
    const { board } = this.host;
    return board.contents(point).side === board.scene.turn;
  }

  /** Whether a second tap picks up another stone instead of moving the first. */
  protected switchesFrom(_start: number, _point: number): boolean {
    return false;
  }

  protected pick(point: number): void {
    this.selected = point;
    this.host.say(`Picked up from ${pointName(point)}. Now choose where it goes.`);
  }

  protected missed(point: number): void {
    this.host.say(`There is no stone to move on ${pointName(point)}.`);
  }

  marks(): ReturnType<Hand["marks"]> {
    return { selected: this.selected };
  }

  tap(point: number): void {
    this.host.act(async () => {
      const start = this.selected;
      this.selected = undefined;
      if (start === point) this.host.say("");
      else if (start !== undefined && !this.switchesFrom(start, point)) await this.make(start, point);
      else if (this.canPick(point)) this.pick(point);
      else this.missed(point);
    });
  }

  lift(point: number): boolean {
    if (!this.canPick(point)) return false;
    this.host.act(() => this.pick(point));
    return true;
  }

  move(start: number, end: number): void {
    this.host.act(() => {
      this.selected = undefined;
      return this.make(start, end);
    });
  }

  drop(): void {
    this.host.act(() => {
      if (this.selected !== undefined) this.host.say("");
      this.selected = undefined;
    });
  }
}
