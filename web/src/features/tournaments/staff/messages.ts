/** The English and Chinese text of what a tournament's staff see. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "tournamentStaff",
  {
    start: {
      title: "Start now?",
      text: "The deadline and all extensions end now. Play begins with {count} entrant. | The deadline and all extensions end now. Play begins with {count} entrants.",
      yes: "Start now",
    },
    reveal: {
      title: "Reveal the results?",
      text: "Everyone who can see the tournament will see its standings and games.",
      yes: "Reveal results",
    },
    projector: "Projector",
    knockout: "Knockout of the best",
    soFar: "Nobody has submitted yet | {count} submission so far | {count} submissions so far",
    seenByGroup: "The group’s members find this tournament on the group’s page. Play begins by itself at the deadline.",
    seenBySite: "Everyone finds this tournament under Tournaments. Play begins by itself at the deadline.",
    copyLink: "Copy link",
    seeWho: "See who has submitted",
    show: "Show",
    filter: {
      all: "All ({total})",
      submitted: "Submitted ({total})",
      missing: "Not submitted ({total})",
      failed: "Check failed ({total})",
    },
    missing: "Not submitted",
    replacementFailed: "Later one failed",
    extended: "Extension",
    extendedTo: "Extension until {time}",
    extend: {
      title: "Extension for {name}",
      text: "The whole tournament waits until then to start, unless you start it sooner. The entry is still marked with how late it was.",
      afterStart:
        "Play has begun, so a late entry meets only the baselines and gets no rank. To rank it, reopen the tournament under Settings.",
      yes: "Grant extension",
    },
    endExtension: "End the extension",
    disqualify: {
      title: "Disqualify {name}?",
      text: "The entry loses its rank and cannot be replaced, and its games count for nobody. In a knockout, pairings that were played stand. The entrant sees your reason. You can undo this.",
      yes: "Disqualify",
    },
    reinstate: {
      title: "Reinstate {name}?",
      text: "The entry counts again, which may change the ranking.",
      yes: "Reinstate",
    },
    reopen: {
      title: "Reopen the tournament?",
      text: "All results and games are discarded, and the entries are kept. Everything is then played again, on new maps.",
      yes: "Reopen",
    },
    delete: {
      title: "Delete “{title}”?",
      text: "Its entries, games and grades go with it, and cannot be brought back. Entrants keep their bots.",
      yes: "Delete tournament",
    },
  },
  {
    start: { title: "现在开赛？", text: "提交和所有延期将立即截止，共 {count} 人参赛。", yes: "立即开赛" },
    reveal: { title: "公布成绩？", text: "能看到这项比赛的人都将看到排名和对局。", yes: "公布成绩" },
    projector: "大屏幕",
    knockout: "前几名进行淘汰赛",
    soFar: "目前已有 {count} 人提交",
    seenByGroup: "小组成员可以在小组页面找到这项比赛。到截止时间会自动开赛。",
    seenBySite: "所有人都可以在“锦标赛”页面找到这项比赛。到截止时间会自动开赛。",
    copyLink: "复制链接",
    seeWho: "查看谁已提交",
    show: "筛选",
    filter: {
      all: "全部（{total}）",
      submitted: "已提交（{total}）",
      missing: "未提交（{total}）",
      failed: "检查未通过（{total}）",
    },
    missing: "未提交",
    replacementFailed: "新提交未通过",
    extended: "已延期",
    extendedTo: "延期至 {time}",
    extend: {
      title: "为 {name} 延期",
      text: "除非你提前开赛，整项比赛会等到这个时间才开始。作品仍会标明迟交了多久。",
      afterStart: "比赛已经开始，补交的作品只与基准 Bot 对局，不参与排名。如需参与排名，请在“设置”中重新开放比赛。",
      yes: "准予延期",
    },
    endExtension: "取消延期",
    disqualify: {
      title: "取消 {name} 的资格？",
      text: "该作品将失去名次且不能更换，其对局对双方都不计分；淘汰赛中已完成的对阵不变。参赛者会看到你填写的理由。此操作可以撤销。",
      yes: "取消资格",
    },
    reinstate: { title: "恢复 {name} 的资格？", text: "该作品将重新生效，排名可能因此变化。", yes: "恢复资格" },
    reopen: {
      title: "重新开放比赛？",
      text: "所有成绩和对局将作废，参赛作品保留，之后在新的地图上全部重赛。",
      yes: "重新开放",
    },
    delete: {
      title: "删除“{title}”？",
      text: "参赛作品、对局和成绩将一并删除，且无法恢复。参赛者自己的 Bot 不受影响。",
      yes: "删除锦标赛",
    },
  },
);
