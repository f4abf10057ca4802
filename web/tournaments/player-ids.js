const PLAYER_ID = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/gi;

/** Whether bare or in links to profiles. @param {string} text @returns {string[]} */
export const playerIdsIn = (text) => text.match(PLAYER_ID) ?? [];
