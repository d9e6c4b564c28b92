// The floor: it passes a tap on to the room, and checks and stores nothing.

import { createServer } from "node:http";
import { load } from "./packages.mjs";

const http = createServer();
const io = new (load("socket.io").Server)(http);

io.on("connection", (socket) => {
  const { room } = socket.handshake.auth;
  socket.join(room);
  socket.on("command", (command, acknowledge) => {
    io.to(room).emit("moved", command);
    acknowledge({ ok: true });
  });
});
http.listen(Number(process.argv[2]), "127.0.0.1");
