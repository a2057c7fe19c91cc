// boardgame.io with its PostgreSQL store and a 3 KB state: `serve PORT DATABASE_URL`, or `play PORT CLIENTS MOVES`.
const [role, port, ...rest] = process.argv.slice(2);

const game = {
  name: "yardstick",
  disableUndo: true,
  setup: () => ({ moves: 0, state: "0".repeat(3000) }),
  moves: {
    move: {
      client: false,
      move: ({ G }) => {
        G.moves += 1;
        G.state = String(G.moves).padStart(10).repeat(300);
      },
    },
  },
};

function serve(databaseUrl) {
  const { Server, Origins } = require("boardgame.io/server");
  const { PostgresStore } = require("bgio-postgres");
  const db = new PostgresStore(databaseUrl, { logging: false, pool: { max: 16 } });
  Server({ games: [game], db, origins: [Origins.LOCALHOST] }).run({ port: Number(port), host: "127.0.0.1" });
}

async function join(server) {
  const { Client, LobbyClient } = require("boardgame.io/client");
  const { SocketIO } = require("boardgame.io/multiplayer");
  const lobby = new LobbyClient({ server });
  const { matchID } = await lobby.createMatch(game.name, { numPlayers: 2 });
  const { playerCredentials } = await lobby.joinMatch(game.name, matchID, { playerID: "0", playerName: "red" });
  await lobby.joinMatch(game.name, matchID, { playerID: "1", playerName: "blue" });
  const multiplayer = SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } });
  const client = Client({ game, multiplayer, matchID, playerID: "0", credentials: playerCredentials, debug: false });
  let check = () => {};
  client.subscribe(() => check());
  const reaches = (moves) =>
    new Promise((resolve) => {
      check = () => client.getState()?.G.moves === moves && resolve();
      check();
    });
  client.start();
  await reaches(0);
  return { client, reaches };
}

async function play(count, moves) {
  const clients = await Promise.all(Array.from({ length: count }, () => join(`http://127.0.0.1:${port}`)));
  const began = performance.now();
  await Promise.all(
    clients.map(async ({ client, reaches }) => {
      for (let move = 1; move <= moves; move++) {
        client.moves.move();
        await reaches(move);
      }
    }),
  );
  console.log((count * moves * 1000) / (performance.now() - began));
  process.exit();
}

if (role === "serve") serve(...rest);
else play(...rest.map(Number));
