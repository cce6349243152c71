/** The English and Chinese text of the log of staff actions. */
import type { Schemas } from "@/shared/api/types";
import { addMessages, locale } from "@/shared/i18n";

export const msg = addMessages(
  "actionLog",
  {
    command: "kob admin",
    deleted: "Deleted account",
    reason: "Reason: {reason}",
    group: "Group {id}",
    tournament: "Tournament {id}",
    empty: "Nothing has been logged yet.",
  },
  {
    command: "kob admin",
    deleted: "已注销的账号",
    reason: "原因：{reason}",
    group: "小组 {id}",
    tournament: "比赛 {id}",
    empty: "还没有操作记录。",
  },
);

type Texts = Record<string, [english: string, chinese: string]>;

const ACTIONS: Texts = {
  first_admin: ["became the first admin", "成为首位管理员"],
  set_role: ["set the role of", "设置了角色："],
  rename_user: ["renamed", "修改了用户名："],
  ban: ["banned", "封禁了"],
  unban: ["lifted the ban on", "解封了"],
  reset_password: ["reset the password of", "重置了密码："],
  reset_account: ["reset the account of", "重置了账号："],
  post_notice: ["posted a notice", "发布了公告"],
  remove_notice: ["removed a notice", "删除了公告"],
  broadcast: ["sent a broadcast", "发送了广播"],
  set_sign_up: ["set sign-up to", "将注册方式设为"],
  create_invitation: ["made an invitation", "创建了邀请"],
  revoke_invitation: ["revoked an invitation", "撤销了邀请"],
  setup_link: ["made a link for the first admin", "生成了首位管理员链接"],
};

/** The subjects that are fixed words, by action. */
const SUBJECTS: Record<string, Texts> = {
  set_role: { admin: ["to admin", "管理员"], teacher: ["to teacher", "教师"], user: ["to user", "普通用户"] },
  set_sign_up: { open: ["open", "开放"], invitation: ["by invitation", "仅限邀请"], closed: ["closed", "关闭"] },
};

const translated = (texts: Texts | undefined, key: string) => texts?.[key]?.[locale.value === "zh" ? 1 : 0];

/** Describe an action. One that has no text yet is shown by its name. */
export const actionText = (action: string) => translated(ACTIONS, action) ?? action.replaceAll("_", " ");

export const subjectText = ({ action, subject }: Schemas["StaffAction"]) =>
  translated(SUBJECTS[action], subject) ?? subject;
