export const secretWords = {
  referee: 'Referee:',
  refereeOnly: 'For the referee only',
  rollAgain: 'Roll again',
};
