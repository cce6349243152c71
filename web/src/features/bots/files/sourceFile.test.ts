/** Tests of reading uploaded code. */
import { expect, test } from "vitest";
import { MAX_SOURCE_KILOBYTES, readSourceFile } from "./sourceFile";

const read = (name: string, content: BlobPart) =>
  readSourceFile(new File([content], name), [{ name: "python", extension: ".py" }]);

test("a file from Windows reads as plain text", async () => {
  expect(await read("BOT.PY", "\ufeff# 蛇\r\npass\r\n")).toEqual({ language: "python", source: "# 蛇\npass\n" });
});

test("another encoding, another extension and too much text are each refused", async () => {
  expect(await read("bot.py", new Uint8Array([0xc9, 0xdf]))).toBe("notUtf8");
  expect(await read("bot.txt", "pass")).toBe("extension");
  expect(await read("bot.py", "#".repeat(MAX_SOURCE_KILOBYTES * 1024 + 1))).toBe("tooLarge");
});
