/** Marks dice or a link whose words give way to what they roll. */
export interface Call {
  /** How many results: a number, or dice. */
  count?: string;
  /** The name of the column to take. */
  column?: string;
  anyColumn?: true;
}

declare module 'hast' {
  interface ElementData {
    call?: Call;
  }
}
