// The ways in which a call can fail, besides a server that cannot be reached.
import { messageOf } from "../ui/controls.js";

/** @import { Finding } from "./types.js" */

/** The request was read, and has faults. */
export class Refused extends Error {
  /** @param {Finding[]} faults */
  constructor(faults) {
    super(messageOf(faults[0]));
    this.faults = faults;
  }
}

/** Trying again is no use until the user has done something. */
export class Stopped extends Error {
  /** @param {string} message @param {string} remedy A button's label. @param {() => void} allowRetry */
  constructor(message, remedy, allowRetry) {
    super(message);
    this.remedy = remedy;
    this.allowRetry = allowRetry;
  }
}
