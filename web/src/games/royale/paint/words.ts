import { addMessages } from "@/i18n";

export const say = addMessages(
  "royaleBoard",
  {
    pitch: "Up to ten heroes, one shrinking arena. Smash crates, grow strong and be the last one standing.",
    tip: "Break crates for power cubes, and stay out of the poison.",
    board: "The arena",
    seat: "Hero {number}",
    left: "{count} left",
    poisonIn: "Poison in {seconds} s",
    beat: "{victor} knocked out {name}",
    fell: "{name} {how}",
    poisoned: "Leave the poison!",
    camera: { label: "Camera", previous: "Previous hero", next: "Next hero", whole: "Whole map" },
    cause: { shot: "was knocked out", pet: "was caught by a pet", poison: "fell to the poison", resigned: "gave up" },
  },
  {
    pitch: "最多十位英雄，一座不断缩小的竞技场。砸开木箱，变得更强，坚持到最后。",
    tip: "砸开木箱拿能量块，远离毒雾。",
    board: "竞技场",
    seat: "{number} 号英雄",
    left: "剩余 {count} 人",
    poisonIn: "毒雾 {seconds} 秒后逼近",
    beat: "{victor} 击倒了 {name}",
    fell: "{name} {how}",
    poisoned: "快离开毒雾！",
    camera: { label: "镜头", previous: "上一位英雄", next: "下一位英雄", whole: "全图" },
    cause: { shot: "被击倒", pet: "被宠物咬倒", poison: "倒在毒雾中", resigned: "认输" },
  },
);
