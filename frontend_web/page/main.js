// Starts a game's page.

import { launch } from "./launch.js";
import { Session } from "./session.js";

launch("game", (player, downloads) => new Session(player, downloads));
