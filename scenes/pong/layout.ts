/** The room behind each paddle, where its owner stands and a thumb can rest. */
export const BACKCOURT = 50;
/** The snow banks are shown outside the court. The far one holds the scoreboard. */
export const FAR_BANK = 58;
export const NEAR_BANK = 14;
