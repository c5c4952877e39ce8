// Starts the editor's page.

import { launch } from "../launch.js";
import { Documents } from "./documents.js";
import { listenForFiles } from "./file-bar.js";
import { Session } from "./session.js";

launch("editor", async (player, downloads) => {
  const documents = new Documents(player, downloads);
  await documents.openFirst();
  listenForFiles(documents);
  return new Session(player, downloads, documents);
});
