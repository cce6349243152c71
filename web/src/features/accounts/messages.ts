/** The English and Chinese text of the questions asked before a login ends. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "interruption",
  {
    activity: { rated: "You are in a rated match", unrated: "You are in a match", queued: "You are in the queue" },
    logOut: {
      rated: "If you are playing it in any tab of this browser, logging out forfeits it and costs you points.",
      unrated: "If you are playing it in any tab of this browser, logging out abandons it.",
      queued: "If you are waiting in any tab of this browser, logging out gives up your place.",
      yes: "Log out anyway",
    },
    changePassword: {
      rated: "A new password logs out your other devices. If you are playing on one, you forfeit and lose points.",
      unrated: "A new password logs out your other devices. If you are playing on one, you abandon the match.",
      queued: "A new password logs out your other devices. If you are waiting on one, you give up your place.",
      yes: "Change it anyway",
    },
    deleteAccount: {
      rated: "Deleting your account forfeits it.",
      unrated: "Deleting your account abandons it.",
      queued: "Deleting your account gives up your place.",
      yes: "Delete anyway",
    },
  },
  {
    activity: { rated: "你正在计分对局中", unrated: "你正在对局中", queued: "你正在匹配中" },
    logOut: {
      rated: "如果对局在这个浏览器的任一标签页中进行，退出登录会被判负并扣分。",
      unrated: "如果对局在这个浏览器的任一标签页中进行，退出登录就会放弃这场对局。",
      queued: "如果是在这个浏览器的任一标签页中匹配，退出登录就会取消匹配。",
      yes: "仍要退出",
    },
    changePassword: {
      rated: "修改密码会让其他设备退出登录。如果对局在其他设备上进行，你会被判负并扣分。",
      unrated: "修改密码会让其他设备退出登录。如果对局在其他设备上进行，就会放弃这场对局。",
      queued: "修改密码会让其他设备退出登录。如果是在其他设备上匹配，匹配会被取消。",
      yes: "仍要修改",
    },
    deleteAccount: {
      rated: "注销账号后，这场对局会被判负。",
      unrated: "注销账号就会放弃这场对局。",
      queued: "注销账号就会取消匹配。",
      yes: "仍要注销",
    },
  },
);
