// On file:// a worker can start only from a data: address, so the theme's search is given one.

const { worker, imports } = window.footworkSearch;
const source = `
  self.importScripts = (...urls) => {
    const held = ${JSON.stringify(imports)};
    for (const url of urls) (0, eval)(held[url.split("/").at(-1)] ?? "");
  };
  ${worker}`;

window.Worker = class extends Worker {
  /**
   * @param {string | URL} url
   * @param {WorkerOptions} [options]
   */
  constructor(url, options) {
    const isSearch = /^(?!data:).*\/workers\/search[^/]*$/.test(String(url));
    super(
      isSearch ? `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}` : url,
      options,
    );
  }
};
