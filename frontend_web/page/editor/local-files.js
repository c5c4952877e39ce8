// Reads the files that the user picks or drops, and downloads those that are saved.

/**
 * @typedef {Map<string, Uint8Array>} Files The bytes of each path.
 * @typedef {Iterable<[string, File]> | AsyncIterable<[string, File]>} Listing
 */

/** A folder may be a whole home folder, and all of it would be held in memory. */
const [MOST_FILES, MOST_MEGABYTES] = [5000, 100];

/** The editor does not look in these either. @param {string} name */
const isSkipped = (name) => name.startsWith(".") || name === "target" || name === "node_modules";

/** What a file input holds. @param {File[]} files @returns {Listing} */
export function picked(files) {
  const wanted = files.filter((file) => !file.webkitRelativePath.split("/").slice(1).some(isSkipped));
  return wanted.map((file) => [file.webkitRelativePath || file.name, file]);
}

/** What was dropped. A browser tells of it only during the event. @param {DataTransfer} transfer @returns {Listing} */
export function dropped(transfer) {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  return entries.length ? walk(entries) : picked([...transfer.files]);
}

/** @param {FileSystemEntry[]} entries @returns {AsyncGenerator<[string, File]>} */
async function* walk(entries) {
  for (const entry of entries) {
    if (entry.isFile) {
      const file = /** @type {FileSystemFileEntry} */ (entry);
      yield [entry.fullPath.slice(1), await new Promise((done, fail) => file.file(done, fail))];
      continue;
    }
    const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
    // A folder's entries come in batches, until an empty one.
    for (;;) {
      /** @type {FileSystemEntry[]} */
      const batch = await new Promise((done, fail) => reader.readEntries(done, fail));
      if (!batch.length) break;
      yield* walk(batch.filter(({ name }) => !isSkipped(name)));
    }
  }
}

/** Rejects before anything is read, if there is too much. @param {Listing} listing @returns {Promise<Files>} */
export async function read(listing) {
  const found = [];
  let size = 0;
  for await (const [path, file] of listing) {
    size += file.size;
    if (found.push({ path, file }) > MOST_FILES || size > MOST_MEGABYTES * 1e6) {
      throw new Error(`the page takes at most ${MOST_FILES} files and ${MOST_MEGABYTES} MB at a time`);
    }
  }
  const files = new Map();
  for (const { path, file } of found) files.set(path, new Uint8Array(await file.arrayBuffer()));
  return files;
}

/** @param {string} name @param {Uint8Array<ArrayBuffer>} bytes */
export function download(name, bytes) {
  // With a type of text, a browser may add `.txt` to the name.
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
