/** The title of a callout that is given none, by its kind. */
export const calloutWords = {
  calloutAbstract: 'Abstract',
  calloutBug: 'Bug',
  calloutCaution: 'Caution',
  calloutDanger: 'Danger',
  calloutExample: 'Example',
  calloutFailure: 'Failure',
  calloutImportant: 'Important',
  calloutInfo: 'Info',
  calloutNote: 'Note',
  calloutQuestion: 'Question',
  calloutQuote: 'Quote',
  calloutSuccess: 'Success',
  calloutTip: 'Tip',
  calloutTodo: 'Todo',
  calloutWarning: 'Warning',
};

export const labelWords = {
  ...calloutWords,
  backToReference: 'Back to reference {number}',
};
