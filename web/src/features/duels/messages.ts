/** The English and Chinese text of duels. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "duels",
  {
    about: "A series against a league bot, each start from both seats. It changes no rating.",
    opponent: "League bot",
    more: "Choose another in the league",
    games: "Games",
    seed: "Seed",
    sprt: "Stop once the answer is known (SPRT)",
    start: "Start the duel",
    stop: "Stop the duel",
    title: "Version {version} against {opponent}",
    gone: "a bot that has left the league",
    status: { starting: "Starting", waiting: "Waiting", running: "Running", finished: "Finished", stopped: "Stopped" },
    progress: "{played} of {games} games, seed {seed}",
    elo: "Elo difference",
    interval: {
      between: "95% interval: {low} to {high}",
      atLeast: "95% interval: {low} or more",
      atMost: "95% interval: {high} or less",
    },
    faults:
      "{count} game was lost by a crash, a limit or no move. | {count} games were lost by a crash, a limit or no move.",
    verdict: {
      stronger: "SPRT: your bot is stronger.",
      not_stronger: "SPRT: your bot is not stronger.",
      open: "SPRT: no answer within these games.",
    },
    shown: {
      stronger: "Your bot is stronger than this opponent.",
      weaker: "Your bot is weaker than this opponent.",
      unclear: "These games do not show which is stronger. More games may.",
    },
    losses: "Lost games",
    loss: "Lost game {number}",
  },
  {
    about: "与联赛中的 Bot 连打多局，每种开局双方互换位置各一局，不影响评分。",
    opponent: "联赛 Bot",
    more: "到联赛中选择其他 Bot",
    games: "局数",
    seed: "种子",
    sprt: "得出结论后提前结束（SPRT）",
    start: "开始对决",
    stop: "中止对决",
    title: "第 {version} 版 对 {opponent}",
    gone: "已退出联赛的 Bot",
    status: { starting: "正在开始", waiting: "排队中", running: "进行中", finished: "已完成", stopped: "已中止" },
    progress: "已打 {played} / {games} 局，种子 {seed}",
    elo: "Elo 差",
    interval: {
      between: "95% 区间：{low} 至 {high}",
      atLeast: "95% 区间：不低于 {low}",
      atMost: "95% 区间：不高于 {high}",
    },
    faults: "有 {count} 局因崩溃、超限或无效走法而输。",
    verdict: {
      stronger: "SPRT：你的 Bot 更强。",
      not_stronger: "SPRT：你的 Bot 并没有更强。",
      open: "SPRT：这些对局还不足以下结论。",
    },
    shown: {
      stronger: "你的 Bot 比这个对手强。",
      weaker: "你的 Bot 比这个对手弱。",
      unclear: "这些对局还看不出谁更强，多打一些也许能看出。",
    },
    losses: "输掉的对局",
    loss: "输掉的第 {number} 局",
  },
);
