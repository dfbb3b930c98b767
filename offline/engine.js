// Our Python under Pyodide. The worker runs this, and so do the tests, under Node.js.

/** These are fetched when they are first imported, with the rest of the standard library. */
const LATER = ["chardet", "olefile", "wcwidth", "xlrd", "xlsxwriter"];

/**
 * @param {string} folder Where the engine's files are, with a slash at its end.
 * @param {(url: string) => Promise<Uint8Array>} read
 * @returns {Promise<(route: string, body: string, lang: string) => Promise<string>>}
 */
export async function startEngine(folder, read) {
  const [ours, rules] = ["longgang.zip", "rules.json"].map((name) => read(folder + name));
  // They are named .js, since not every static host knows what .mjs is.
  const modules = Promise.all([import(`${folder}pyodide.js`), import(`${folder}pyodide.asm.js`)]);
  const starting = modules.then(([{ loadPyodide }, asm]) =>
    loadPyodide({ indexURL: folder, createPyodideModule: asm.default }),
  );
  const [python, code, chosen] = await Promise.all([starting, ours, rules]);

  /** @type {string[]} */
  const installed = [];

  /** @param {string} name @param {Uint8Array} archive */
  function install(name, archive) {
    installed.push(name);
    python.FS.writeFile(`/lib/${name}.zip`, archive);
    python.pyimport("sys").path.append(`/lib/${name}.zip`);
    // The rarer codecs come with the library, apart from the rest of their package.
    if (name === "library")
      python.pyimport("encodings").__path__.append("/lib/library.zip/encodings");
  }

  install("longgang", code);
  const door = python.pyimport("offline.door").Door(new TextDecoder().decode(chosen));

  return async function answer(route, body, lang) {
    const said = door.answer(route, body, lang);
    if (!said.startsWith('{"needs"')) return said;
    const { needs } = JSON.parse(said);
    const wanted = [...LATER.filter((name) => name === needs), "library"];
    const missing = wanted.filter((name) => !installed.includes(name));
    if (!missing.length) throw new Error(`there is no module ${needs}`);
    for (const name of missing) install(name, await read(`${folder}${name}.zip`));
    return answer(route, body, lang);
  };
}
