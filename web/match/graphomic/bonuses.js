/** @import { Match } from '../../core/types.js' */
/** @typedef {{ seat: number, bonus: string, change: 'gained' | 'lost' | 'repealed' }} BonusChange */

export const BONUSES = ['bonus', 'power_bonus', 'sad_bonus'];

/**
 * No event reports a bonus, so it is told from two versions of a match.
 * @param {Match} before @param {Match} after
 * @returns {BonusChange[]}
 */
export const bonusChanges = (before, after) =>
  after.seats.flatMap((_, seat) => {
    const [then, now] = [before, after].map(({ state }) => state.players?.[seat]);
    if (!now || now.resigned) return [];
    return BONUSES.filter(
      (bonus) => then.bonuses.includes(bonus) !== now.bonuses.includes(bonus),
    ).map((bonus) => ({
      seat,
      bonus,
      change: now.bonuses.includes(bonus) ? 'gained' : after.rules[bonus] ? 'lost' : 'repealed',
    }));
  });
