// Loading data. Each file is a script that calls `wordmill.receive`, which works from `file://` too.
/* exported receiveData, loadData */

/** @type {Map<string, unknown>} */
const receivedData = new Map();

/**
 * @param {string} name
 * @param {unknown} value
 */
function receiveData(name, value) {
  receivedData.set(name, value);
}

/**
 * @param {string} name
 * @param {string} [version] Not needed where the name itself changes with the contents.
 * @returns {Promise<unknown>}
 */
async function loadData(name, version) {
  if (!receivedData.has(name)) {
    const script = element("script", { src: `data/${name}.js${version ? `?v=${version}` : ""}` });
    await new Promise((settle) => {
      script.onload = script.onerror = settle;
      document.head.append(script);
    });
    script.remove();
  }
  if (!receivedData.has(name)) throw new Error(`The file data/${name}.js could not be loaded.`);
  return receivedData.get(name);
}
