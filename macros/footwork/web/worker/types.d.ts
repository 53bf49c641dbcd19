/** Where the runtime and snapshot are. A page that holds its own files gives neither. */
declare const orders: {
  from?: import("./download.js").Source;
  snapshot?: import("./snapshot.js").Place;
};
