import { addMessages } from "@/i18n";

export const say = addMessages(
  "redact",
  {
    title: "Redact text",
    intro: "Masks phone, ID and card numbers and e-mail addresses. The text is neither stored nor logged.",
    input: "Your text",
    placeholder: "Paste Chinese or English text here",
    run: "Mask it",
    output: "Masked text",
    waiting: "The masked text appears here.",
    found: "Nothing to mask | {count} item masked | {count} items masked",
    kind: { phone: "Phone number", email: "E-mail address", id: "ID number", card: "Card number" },
  },
  {
    title: "文本脱敏",
    intro: "遮盖电话号码、身份证号、银行卡号和电子邮箱。文本不会被保存，也不会写入日志。",
    input: "原文",
    placeholder: "在这里粘贴中文或英文文本",
    run: "脱敏",
    output: "脱敏结果",
    waiting: "脱敏结果会显示在这里。",
    found: "没有需要遮盖的内容 | 已遮盖 {count} 处 | 已遮盖 {count} 处",
    kind: { phone: "电话号码", email: "电子邮箱", id: "身份证号", card: "银行卡号" },
  },
);
