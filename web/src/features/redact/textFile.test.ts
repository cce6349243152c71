/** Tests of reading and saving files. */
import { expect, test, vi } from "vitest";
import { encodeLike, MAX_CHARACTERS, nameWith, readTextFile } from "./textFile";

vi.mock("./messages", () => ({ refusal: (why: string) => new Error(why) }));

const hex = (digits: string) => Uint8Array.from(digits.match(/\w\w/g) ?? [], (pair) => parseInt(pair, 16));
const read = (content: BlobPart) => readTextFile(new File([content], "class.csv"));

test.each([
  ["UTF-8", "e5bca0 2c f09f908d 0d0a"],
  ["UTF-8 with a BOM", "efbbbf e5bca0 2c f09f908d 0d0a"],
  ["UTF-16 LE", "fffe 205f 2c00 3dd80ddc 0d000a00"],
  ["UTF-16 BE", "feff 5f20 002c d83ddc0d 000d000a"],
])("%s is saved as it was read", async (_, bytes) => {
  const file = await read(hex(bytes));
  expect([file.text, file.lineEnd]).toEqual(["张,🐍\r\n", "\r\n"]);
  expect(new Uint8Array(await encodeLike(file, file.text).arrayBuffer())).toEqual(hex(bytes));
});

test("GBK is saved as UTF-8 with a BOM", async () => {
  const file = await read(hex("d5c5 c8fd 0a"));
  expect(file.text).toBe("张三\n");
  expect(new Uint8Array(await encodeLike(file, "张").arrayBuffer())).toEqual(hex("efbbbf e5bca0"));
});

test.each([
  ["encoding", hex("4d fc 6c 6c 65 72")],
  ["encoding", hex("efbbbf d5c5")],
  ["binary", hex("504b0304 1400")],
  ["binary", new Uint8Array(5_000_000)],
  ["binary", "%PDF-1.7"],
  ["empty", hex("efbbbf")],
  ["tooLong", "a".repeat(MAX_CHARACTERS + 1)],
  ["tooLong", "张".repeat(1_000_000)],
])("a file is refused: %s", (why, content) => expect(read(content)).rejects.toThrow(why));

test("the copy's name keeps the extension", () => {
  const names = ["class.2.csv", "notes", ".env", "🐍.txt"].map((name) => nameWith(name, "masked"));
  expect(names).toEqual(["class.2-masked.csv", "notes-masked", ".env-masked", "🐍-masked.txt"]);
});
