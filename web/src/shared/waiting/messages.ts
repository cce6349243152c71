/** The English and Chinese text of work that waits in line. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "waiting",
  {
    place: "Waiting in line: number {place}.",
    seconds: "About {count} s.",
    minutes: "About {count} min.",
    running: {
      save: "Compiling your bot…",
      trial: "Running your code…",
      test_run: "Starting the test run…",
      replay: "Preparing the replay…",
      redaction: "Checking your text…",
      similarity: "Comparing the submissions…",
      position: "Checking the test positions…",
    },
  },
  {
    place: "排队中，第 {place} 位。",
    seconds: "约需 {count} 秒。",
    minutes: "约需 {count} 分钟。",
    running: {
      save: "正在编译 Bot…",
      trial: "正在运行代码…",
      test_run: "正在开始试跑…",
      replay: "正在生成回放…",
      redaction: "正在检查文本…",
      similarity: "正在比较各份提交…",
      position: "正在检查测试局面…",
    },
  },
);
