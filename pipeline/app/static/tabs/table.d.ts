// What the server sends for Sample games, and their part of the view.

export interface GamesView {
  seat: string;
  game: number;
  step: number;
}
