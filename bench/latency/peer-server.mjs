// The peer: HysteriCoach's move as a boardgame.io game, in its default store, which is memory.

import { load } from "./packages.mjs";

const { Server } = load("boardgame.io/server");
const { ActivePlayers, INVALID_MOVE } = load("boardgame.io/core");

// Players 0 to 5 are red's and 6 to 11 blue's. Then come the coaches and the referee.
const COACHES = { 12: "red", 13: "blue" };

function side(squares) {
  const tokens = Object.fromEntries(squares.split(" ").map((square, at) => [at + 1, square]));
  return { score: 0, ball: 1, attack: 1, tokens };
}

function move({ G, playerID }, { token, to, attack }) {
  const player = Number(playerID);
  const team = G.teams[player < 6 ? "red" : "blue"];
  const holds = player < 12 && (token === 1 || token === (player % 6) + 2);
  const isFree = /^[a-g]([1-9]|10)$/.test(to) && !Object.values(team.tokens).includes(to);
  if (!holds || !isFree || attack !== team.attack) return INVALID_MOVE;
  team.tokens[token] = to;
}

const card = { squares: { 2: "c7", 4: "e8", 5: "b9", 7: "d9" }, order: [2, 4, 5, 7] };
const game = {
  name: "coach",
  setup: () => ({
    teams: { red: side("d1 b2 f2 d3 b4 f4 d5"), blue: side("d10 f9 b9 d8 f7 b7 d6") },
    cards: { red: card, blue: card },
  }),
  turn: { activePlayers: ActivePlayers.ALL },
  moves: { move: { move, ignoreStaleStateID: true } },
  playerView: ({ G, playerID }) => ({ teams: G.teams, card: G.cards[COACHES[playerID]] ?? null }),
  // Or it would keep every earlier state, and slow down with each tap.
  disableUndo: true,
};

const server = Server({ games: [game], origins: [] });
await server.run({ port: { port: Number(process.argv[2]), host: "127.0.0.1" } });
