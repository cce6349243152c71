/** The English and Chinese text of the matches saved on this device. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "device",
  {
    about:
      "Your latest {limit} matches are kept in this browser, and play without a connection. Of very long ones, only the latest {long} are.",
    export: "Export as JSON",
    empty: "No matches on this device yet",
  },
  {
    about: "你最近的 {limit} 场对局保存在这个浏览器里，断网也能回放。特别长的对局只保留最近 {long} 场。",
    export: "导出 JSON",
    empty: "这台设备上还没有对局",
  },
);
