// What only the site says, in English and Chinese, and what it says otherwise than the served page.
import { language } from "../web/words/language.js";
import { STRINGS } from "../web/words/strings.js";

const OWN = {
  loading: ["Loading the scorer. You can begin.", "正在载入算分程序，可以先点牌。"],
  saving: ["Saving for use offline…", "正在保存到本机……"],
  ready: ["Ready: it works with no network.", "已就绪，没有网络也能用。"],
  onlineOnly: [
    "It needs the network here. Offline use needs HTTPS, and a browser with service workers.",
    "现在要联网才能用。离线使用需要 HTTPS 网址和支持离线的浏览器。",
  ],
  notSaved: [
    "It could not be saved for use offline. Open it again when the network is better.",
    "没能保存到本机，暂时要联网才能用。请在网络好的时候再打开一次。",
  ],
  stopped: [
    "The scorer has stopped or could not start. Nothing is lost, and you can still export.",
    "算分程序停了，或者没能启动。记录都还在，也可以导出。",
  ],
  tooOld: [
    "This browser cannot run the scorer. Use iOS 16.4, Chromium 112, Firefox 114 or later. You can still export.",
    "这个浏览器运行不了算分程序，请用 iOS 16.4、Chromium 112、Firefox 114 或更新的版本。记录还可以导出。",
  ],
  restart: ["Start it again", "重新启动"],
  update: ["A new version is ready.", "新版本已下载好。"],
  useUpdate: ["Update", "现在更新"],
};

Object.assign(STRINGS, {
  noAnswer: ["It cannot be scored just now", "暂时算不了"],
  resetRules: ["Back to this site's rules", "恢复为本站的规则"],
  rulesReset: ["Back to this site's rules.", "已恢复为本站的规则。"],
  newerSave: [
    "This was saved by a newer release. Update the site to open it.",
    "这份记录来自更新的版本，请升级后再打开。",
  ],
});

/** @typedef {keyof typeof OWN} Key */

/** @param {Key} key */
export const say = (key) => OWN[key][language === "zh" ? 1 : 0];
