export interface Options {
  book: string;
  edition?: string;
  players?: boolean;
  seed?: string;
  dice?: string;
  value?: number;
  modifier?: number;
  column?: string;
  times?: number;
  unique?: boolean;
  json?: boolean;
}
