/** The English and Chinese text of the page that one-time links open. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "signInLink",
  {
    welcome: "Welcome",
    welcomeText: "Choose a password. This link works once; after that, log in with your name and password.",
    nameHint: "You log in with it, and everyone can see it. You may change it now.",
    submit: "Save and log in",
    someoneElse: "{name} is logged in on this browser, and will be logged out if you go on.",
    adminTitle: "Set up this site",
    adminText: "The site has no admin yet. This link makes one, and then stops working.",
    createAdmin: "Create the admin's account",
    promote: "Make {name} the admin",
    useExisting: "Use an account that I already have",
    useNew: "Create a new account instead",
    gone: "This link no longer works",
    goneText:
      "It has been used, has expired or was replaced. If you have chosen a password, log in with it. If not, ask for a new link.",
  },
  {
    welcome: "欢迎",
    welcomeText: "请设置密码。这个链接只能使用一次，之后请用用户名和密码登录。",
    nameHint: "用于登录，所有人可见。你可以现在修改。",
    submit: "保存并登录",
    someoneElse: "{name} 已在这个浏览器登录，继续操作会让该账号退出。",
    adminTitle: "设置本站",
    adminText: "本站还没有管理员。这个链接可以设立一位管理员，随后失效。",
    createAdmin: "创建管理员账号",
    promote: "将 {name} 设为管理员",
    useExisting: "使用已有的账号",
    useNew: "改为创建新账号",
    gone: "这个链接已失效",
    goneText: "它已被使用、已过期或已被取代。如果你已设置密码，请直接登录；否则请索取新链接。",
  },
);
