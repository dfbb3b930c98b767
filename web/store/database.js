// IndexedDB. Its transactions keep two tabs apart, even over plain HTTP, which has no Web Locks.

/** The database could not be used. Unless it is full, what it holds is still there. */
export class StorageFailed extends Error {
  /** @param {any} cause */
  constructor(cause) {
    super(`${cause}`);
    this.isFull = cause?.name === "QuotaExceededError";
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
export function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * Each transaction has a connection of its own: Safari drops one that is kept in the background.
 * @param {string} name Of a database. @param {string} store Its only one.
 */
export function transactionsOn(name, store) {
  /** @template T @param {IDBTransactionMode} mode @param {(store: IDBObjectStore) => Promise<T>} work */
  return async function inTransaction(mode, work) {
    let database;
    try {
      const opening = indexedDB.open(name, 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore(store);
      database = await settled(opening);
      const transaction = database.transaction(store, mode);
      const committed = new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = () => reject(transaction.error);
      });
      return (await Promise.all([work(transaction.objectStore(store)), committed]))[0];
    } catch (error) {
      throw new StorageFailed(error);
    } finally {
      database?.close();
    }
  };
}
