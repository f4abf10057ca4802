import { hasKeptCode, issueRecoveryCode } from '../account/recovery.js';
import { readAccount } from '../core/account.js';
import { requirePlayer } from '../ui/sign-up.js';

/**
 * Has the visitor sign up and keep a recovery code, since an event whose only organiser loses her
 * browser could never be run or deleted. False if she declines to sign up.
 * @param {string} withoutCode the error if she keeps no code
 */
export async function requireOrganiser(withoutCode) {
  if (!(await requirePlayer())) return false;
  const account = await readAccount();
  const needsCode = !hasKeptCode(account) && !account.is_on_roster;
  if (needsCode && !(await issueRecoveryCode(account))) throw new Error(withoutCode);
  return true;
}
