/** The English and Chinese text of Settings. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "settings",
  {
    device: "On this device",
    avatar: {
      title: "Avatar",
      hint: "PNG, JPEG, HEIC, AVIF, WebP, GIF or BMP, up to {limit} MB. Its middle square is kept.",
      upload: "Upload a picture",
      remove: "Remove",
    },
    name: {
      change: "Change name",
      hint: "You then log in with the new name, and your past matches show it. Up to 5 changes an hour.",
      new: "New name",
      password: "Your password",
      changed: "You are now {name}. Log in with this name from now on.",
    },
    password: {
      change: "Change password",
      hint: "This logs you out on every other device.",
      current: "Current password",
      new: "New password",
      newAgain: "New password again",
      changed: "Your password is changed.",
    },
    data: {
      title: "Your data",
      exportText: "One ZIP file with your account, your bots’ code and logs, and your matches.",
      export: "Export my data",
      delete: "Delete my account",
      deleteTitle: "Delete your account?",
      deleteText: "Your account, bots and points are deleted for good. Your matches stay, without your name.",
      deleteYes: "Delete for good",
    },
  },
  {
    device: "本机设置",
    avatar: {
      title: "头像",
      hint: "支持 PNG、JPEG、HEIC、AVIF、WebP、GIF、BMP，最大 {limit} MB，取正中的方形区域。",
      upload: "上传图片",
      remove: "移除",
    },
    name: {
      change: "修改用户名",
      hint: "修改后请用新用户名登录，以往的对局也会显示新名字。每小时最多改 5 次。",
      new: "新用户名",
      password: "你的密码",
      changed: "用户名已改为 {name}，以后请用它登录。",
    },
    password: {
      change: "修改密码",
      hint: "修改后，其他设备上的登录都会失效。",
      current: "当前密码",
      new: "新密码",
      newAgain: "确认新密码",
      changed: "密码已修改。",
    },
    data: {
      title: "你的数据",
      exportText: "一个 ZIP 文件，包含账号信息、Bot 的代码和日志，以及全部对局。",
      export: "导出我的数据",
      delete: "注销账号",
      deleteTitle: "确定注销账号？",
      deleteText: "账号、Bot 和积分将被永久删除。对局记录会保留，但不再显示你的名字。",
      deleteYes: "永久注销",
    },
  },
);
