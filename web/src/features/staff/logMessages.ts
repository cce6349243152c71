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
    tournament: "锦标赛 {id}",
    empty: "还没有操作记录。",
  },
);

type Texts = Record<string, [english: string, chinese: string]>;

const ACTIONS: Texts = {
  first_admin: ["became the first admin", "成为首位管理员"],
  set_role: ["set the role of", "设置了角色："],
  create_user: ["created the account", "创建了账号"],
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
  create_group: ["made the group", "创建了小组"],
  rename_group: ["renamed the group to", "将小组改名为"],
  delete_group: ["deleted the group", "删除了小组"],
  replace_join_code: ["replaced the join code", "更换了邀请码"],
  open_joining: ["opened the group to new members", "允许新成员加入"],
  close_joining: ["closed the group to new members", "停止接受新成员"],
  ask_for_details: ["began asking for names and student IDs", "要求成员填写姓名和学号"],
  stop_asking_for_details: ["stopped asking for names and student IDs", "不再要求成员填写姓名和学号"],
  edit_member: ["edited the details of", "修改了成员资料："],
  add_group_staff: ["added to the group’s staff:", "添加了小组管理人员："],
  remove_group_staff: ["took off the group’s staff:", "撤销了小组管理人员："],
  remove_member: ["removed the member", "移出了成员"],
  let_member_back: ["let back in", "允许重新加入："],
  post_group_notice: ["posted a notice to the group", "发布了小组公告"],
  edit_group_notice: ["edited a notice of the group", "修改了小组公告"],
  delete_group_notice: ["deleted a notice of the group", "删除了小组公告"],
  import_roster: ["imported a roster", "导入了名单"],
  issue_sign_in_links: ["made sign-in links:", "生成了登录链接："],
  create_tournament: ["made the tournament", "创建了锦标赛"],
  change_tournament: ["changed the tournament", "修改了锦标赛"],
  start_tournament: ["started the tournament", "开始了锦标赛"],
  reopen_tournament: ["discarded the results of", "清除了比赛结果："],
  reveal_results: ["revealed the results of", "公布了比赛结果："],
  delete_tournament: ["deleted the tournament", "删除了锦标赛"],
  grant_extension: ["gave an extension to", "批准了延期："],
  end_extension: ["ended the extension of", "取消了延期："],
  disqualify: ["disqualified", "取消了参赛资格："],
  reinstate: ["reinstated", "恢复了参赛资格："],
  replay_pairing: ["replayed a pairing of", "安排了重赛："],
  first_admin_link: ["made a link for the first admin", "生成了首位管理员链接"],
};

/** The subjects that are fixed words, by action. */
const SUBJECTS: Record<string, Texts> = {
  set_role: { admin: ["to admin", "管理员"], teacher: ["to teacher", "教师"], user: ["to user", "普通用户"] },
  create_user: { admin: ["as admin", "管理员"], teacher: ["as teacher", "教师"], user: ["as user", "普通用户"] },
  set_sign_up: { open: ["open", "开放"], invitation: ["by invitation", "仅限邀请"], closed: ["closed", "关闭"] },
};

const translated = (texts: Texts | undefined, key: string) => texts?.[key]?.[locale.value === "zh" ? 1 : 0];

/** Describe an action. One that has no text yet is shown by its name. */
export const actionText = (action: string) => translated(ACTIONS, action) ?? action.replaceAll("_", " ");

export const subjectText = ({ action, subject }: Schemas["StaffAction"]) =>
  translated(SUBJECTS[action], subject) ?? subject;
