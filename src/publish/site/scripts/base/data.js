// Loading data. Each file is a script that calls `wordmill.receive`, which works from `file://` too.
/* exported receiveData, loadData */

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
  // A page that is one file holds all its data.
  const own = document.getElementById("own-data")?.textContent;
  if (own) return JSON.parse(own)[name];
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
