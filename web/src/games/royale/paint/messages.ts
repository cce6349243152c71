/** The board's text in English and Chinese. */
import { addMessages } from "@/shared/i18n";

export const msg = addMessages(
  "royaleBoard",
  {
    board: "The arena",
    seat: "Hero {number}",
    left: "{count} left",
    poisonIn: "Poison in {seconds} s",
    beat: "{victor} knocked out {name}",
    fell: "{name} {how}",
    poisoned: "Leave the poison!",
    camera: { label: "Camera", previous: "Previous hero", next: "Next hero", whole: "Whole map" },
  },
  {
    board: "竞技场",
    seat: "{number} 号英雄",
    left: "剩余 {count} 人",
    poisonIn: "毒雾 {seconds} 秒后逼近",
    beat: "{victor} 击倒了 {name}",
    fell: "{name} {how}",
    poisoned: "快离开毒雾！",
    camera: { label: "镜头", previous: "上一位英雄", next: "下一位英雄", whole: "全图" },
  },
);
