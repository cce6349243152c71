/** The English and Chinese text of the similarity report. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "similarity",
  {
    caution: "This is evidence for a person to weigh, not a verdict. Read both sources and talk to their authors.",
    method:
      "A score is the share of the smaller bot's own code that is also in the other, whatever its names, comments and order. The starter is left out, common idioms count for less, and the house bots are compared too.",
    summary: "Entries compared: {entries}. Pairs that score {least} or more: {pairs}.",
    cut: "The first {count} are listed.",
    none: "No similar pairs",
    noEntries: "No entries to compare yet",
    partlyRead: "Compared only in part, being too large or too slow to read:",
    search: "Find a name or student id",
    noMatch: "No pair has that name.",
    more: "Show more",
    back: "All pairs",
    score: "Similarity",
    passage: "Passage {number} of {count}",
    previous: "Previous passage",
    next: "Next passage",
    hint: "Choose a coloured passage to see its match.",
    noPassages: "These two share no passage outside the starter.",
  },
  {
    caution: "这份报告只是供人判断的线索，不是结论。请阅读双方的代码，并与作者沟通。",
    method:
      "相似度是较小的 Bot 自己的代码中，也出现在另一个 Bot 里的比例，与命名、注释和顺序无关。起始代码不计入，常见写法的权重较低，内置 Bot 也参与比较。",
    summary: "共比较 {entries} 份提交，相似度不低于 {least} 的有 {pairs} 对。",
    cut: "这里列出前 {count} 对。",
    none: "没有相似的提交",
    noEntries: "还没有可比较的提交",
    partlyRead: "以下提交过大或读取过慢，只比较了一部分：",
    search: "查找姓名或学号",
    noMatch: "没有包含这个名字的结果。",
    more: "显示更多",
    back: "返回列表",
    score: "相似度",
    passage: "第 {number} 段，共 {count} 段",
    previous: "上一段",
    next: "下一段",
    hint: "点击带颜色的段落，查看对应的另一段。",
    noPassages: "除起始代码外，两者没有相同的段落。",
  },
);
