// Exchanges a personal link's code for a token, and shows the player what they are in.

const STORAGE_KEY = 'edgewise.player';
const GAMES = { slimetrail: 'Slimetrail', graphomic: 'Graphomic' };
const STATUSES = { open: 'Not started', playing: 'Under way', finished: 'Finished' };

const element = (id) => document.getElementById(id);
const storedPlayer = () => JSON.parse(localStorage.getItem(STORAGE_KEY));

async function call(path, { token, body }) {
  const response = await fetch(`/api/v1${path}`, {
    method: body ? 'POST' : 'GET',
    headers: token ? { Authorization: `Bearer ${token}` } : { 'Content-Type': 'application/json' },
    body: JSON.stringify(body),
  }).catch(() => {
    throw new Error('the server cannot be reached; try again');
  });
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.detail), { status: response.status });
  return answer;
}

/** With no player, shows the form. */
function show(player) {
  element('visitor').hidden = Boolean(player);
  element('player').hidden = !player;
  element('name').textContent = player?.name ?? '';
  element('token').textContent = player?.token ?? '';
  element('secret').open = false;
  element('matches').replaceChildren();
  element('tournaments').replaceChildren();
  element(player ? 'greeting' : 'code').focus();
}

function remember({ id, name, token }) {
  localStorage.setItem(STORAGE_KEY, JSON.stringify({ id, name, token }));
}

function signOut() {
  localStorage.removeItem(STORAGE_KEY);
  show(null);
}

/** Each row is a title and any notes under it. */
function fill(id, rows) {
  const item = ([title, ...notes]) => {
    const line = document.createElement('li');
    const small = (textContent) => Object.assign(document.createElement('small'), { textContent });
    line.append(title, ...notes.map(small));
    return line;
  };
  element(id).replaceChildren(...(rows.length ? rows : [['None']]).map(item));
}

function matchRow(match, player) {
  const rivals = match.seats.filter((seat) => seat.id !== player.id).map((seat) => seat.name);
  const isOnTurn = match.to_move.some((seat) => match.seats[seat].id === player.id);
  const place = match.tournament;
  return [
    `${GAMES[match.game] ?? match.game} against ${rivals.join(', ') || 'yourself'}`,
    (place ? `Round ${place.round}, table ${place.table}. ` : '') +
      (isOnTurn ? 'Your turn.' : 'Waiting for a move.'),
    `Match ${match.id}`,
  ];
}

async function refresh() {
  const player = storedPlayer();
  if (!player) return show(null);
  try {
    const paths = ['/players/me', `/matches?status=playing&player=${player.id}`, '/players/me/tournaments'];
    const [{ name }, matches, events] = await Promise.all(paths.map((path) => call(path, player)));
    // Someone else may have signed in meanwhile.
    if (storedPlayer()?.token !== player.token) return;
    remember({ ...player, name });
    element('name').textContent = name;
    fill('matches', matches.items.map((match) => matchRow(match, player)));
    fill('tournaments', events.items.map((event) => [event.name, STATUSES[event.status] ?? event.status]));
  } catch (error) {
    if (error.status !== 401) throw error;
    signOut();
    throw new Error('you were signed out; open your link or type your code again');
  }
}

async function signIn(typed) {
  // A whole link may have been pasted.
  const player = await call('/sign-in', { body: { code: typed.split('#').at(-1) } });
  remember(player);
  element('code').value = '';
  show(player);
  await refresh();
}

async function start() {
  const code = location.hash.slice(1);
  if (!code) {
    show(storedPlayer());
    return refresh();
  }
  history.replaceState(null, '', location.pathname);
  // On a shared computer, a link that fails must not show whoever was here before.
  show(null);
  element('code').value = code;
  await signIn(code);
}

async function reporting(task) {
  element('problem').textContent = '';
  try {
    await task();
  } catch (error) {
    element('problem').textContent = error.message;
  }
}

element('visitor').addEventListener('submit', (event) => {
  event.preventDefault();
  reporting(() => signIn(element('code').value));
});
element('refresh').addEventListener('click', () => reporting(refresh));
element('sign-out').addEventListener('click', () => reporting(signOut));
addEventListener('hashchange', () => reporting(start));
reporting(start);
