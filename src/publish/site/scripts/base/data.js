// Loading data. Each file is a script that calls `wordmill.receive`, which works from `file://` too.
/* exported ONE_FILE, receiveData, loadData */

/** A page that is one file holds all its data. It has one puzzle, and belongs to no series. */
const OWN_DATA = document.getElementById("own-data")?.textContent;
const ONE_FILE = OWN_DATA !== undefined;

/** By the address of the script that gave it. @type {Map<string, unknown>} */
const receivedData = new Map();

/**
 * @param {string} _name
 * @param {unknown} value
 */
function receiveData(_name, value) {
  receivedData.set(document.currentScript?.getAttribute("src") ?? "", value);
}

/**
 * @param {string} name
 * @param {string} [version] Not needed where the name itself changes with the contents.
 * @returns {Promise<unknown>}
 */
async function loadData(name, version) {
  if (OWN_DATA) return JSON.parse(OWN_DATA)[name];
  const file = `data/${name}.js`;
  const src = version ? `${file}?v=${version}` : file;
  if (receivedData.has(src)) return receivedData.get(src);
  const script = element("script", { src });
  await new Promise((settle) => {
    script.addEventListener("load", settle);
    script.addEventListener("error", settle);
    document.head.append(script);
  });
  script.remove();
  if (!receivedData.has(src)) {
    const offline = "You are offline, and these puzzles have not been opened here before.";
    throw new Error(navigator.onLine ? `The file ${file} could not be loaded.` : offline);
  }
  keepOffline(src);
  return receivedData.get(src);
}
