"""Changes that hide a copy. They work on the text, and share no code with what they measure."""

import ast
import builtins
import keyword
import re
from collections.abc import Callable
from random import Random

from benchmarks.copied_bots.bots import Bot

_NOT_RENAMED = {
    *keyword.kwlist,
    *dir(builtins),
    *re.findall(
        r"\w+",
        "move self __init__ deque auto boolean const false final function let new null nullptr of private public "
        "record sizeof static struct true using var void namespace std include double long char this",
    ),
}
_STRING_OR_WORD = re.compile(r'"[^"\n]*"|(?<![\w.])[A-Za-z_]\w*|(?<=self\.)\w+|(?<=\.\.\.)\w+')


def rename(bot: Bot, random: Random) -> Bot:
    names: dict[str, str] = {}

    def other(found: re.Match[str]) -> str:
        word = found[0]
        keep = word in _NOT_RENAMED or word.startswith('"')
        return word if keep else names.setdefault(word, f"v{random.randrange(10**6)}")

    return bot._replace(text=_STRING_OR_WORD.sub(other, bot.text))


def comment(bot: Bot, random: Random) -> Bot:
    mark = "#" if bot.language == "python" else "//"
    text = re.sub(
        r"\n", lambda _: f"  {mark} 我自己写的 {random.random()}\n" if random.random() < 0.5 else "\n", bot.text
    )
    if bot.language == "python":
        return bot._replace(text=re.sub(r"^(def .*\n)", r'\1    """My own.\n\n    for x in y"""\n', text, flags=re.M))
    return bot._replace(text=text.replace("return ", "/* my\nown */ return "))


def change_layout(bot: Bot, _: Random) -> Bot:
    if bot.language == "python":
        return bot._replace(text=ast.unparse(ast.parse(bot.text)).replace("(", "(\n").replace("    ", "\t"))
    return bot._replace(
        text=bot.text.replace(") {", ")\n{").replace(", ", ",\n").replace(" = ", "=").replace("  ", "\t")
    )


def change_literals(bot: Bot, random: Random) -> Bot:
    text = re.sub(r"(?<![\w.])[1-9]\d*\b", lambda _: str(random.randrange(2, 99)), bot.text)
    return bot._replace(text=re.sub(r'"(\w+)"', r'"my \1"', text))


def reorder(bot: Bot, random: Random) -> Bot:
    head, functions, tail = _parts(bot)
    turn = random.randrange(len(functions))
    return bot._replace(text="\n\n".join([head, *reversed(functions[turn:] + functions[:turn]), tail]))


def move_to_another_file(bot: Bot, _: Random) -> Bot:
    head, functions, tail = _parts(bot)
    *kept, moved = sorted(functions, key=lambda text: 0 if "move(" in text else len(text))
    text = "\n\n".join([head, *kept, tail])
    if bot.language == "python" and (name := re.match(r"def (\w+)", moved)):
        text = "import Extra\n" + re.sub(rf"\b{name[1]}\(", f"Extra.{name[1]}(", text)
    return Bot(bot.language, text, f"class Extra {{\n{moved}\n}}" if bot.language == "java" else moved)


def add_dead_functions(bot: Bot, random: Random) -> Bot:
    """Make the bot about three times as long."""
    head, functions, tail = _parts(bot)
    for number in range(bot.text.count("\n") // 4):
        sums = [f"a = {_expression(random)}" for _ in range(6)]
        if bot.language == "python":
            dead = "\n    ".join([f"def spare{number}(a, b):", *sums, "return a"])
        else:
            header = "function spare{}(a, b)" if bot.language == "javascript" else "int spare{}(int a, int b)"
            dead = f"{header.format(number)} {{\n" + ";\n".join([*sums, "return a"]) + ";\n}"
        functions.insert(random.randrange(len(functions) + 1), dead)
    return bot._replace(text="\n\n".join([head, *functions, tail]))


def add_dead_statements(bot: Bot, random: Random) -> Bot:
    """Put one before about every second statement."""
    if bot.language == "python":
        start, forms = r"^( +)(?=(?!el|except|def)\w)", ["junk{0} = {0}", "if False: junk = {0}", "pass", "print({0})"]
        forms.append("if junk > {0}: junk = 0")
    else:
        declare = "let" if bot.language == "javascript" else "int"
        start, forms = r"(?<=[;{]\n)( +)(?=(?!else)\w)", [declare + " junk{0} = {0};", "if (false) {{ return {0}; }}"]

    def insert(found: re.Match[str]) -> str:
        dead = random.choice(forms).format(random.randrange(1000))
        return f"{found[1]}{dead}\n{found[1]}" if random.random() < 0.5 else found[1]

    return bot._replace(text=re.sub(start, insert, bot.text, flags=re.M))


def all_disguises(bot: Bot, random: Random) -> Bot:
    in_order = add_dead_statements, rename, change_literals, reorder, move_to_another_file, add_dead_functions
    for disguise in (*in_order, comment, change_layout):
        bot = disguise(bot, random)
    return bot


def edit_lines(bot: Bot, random: Random) -> Bot:
    """Disguise it in every way, after real edits: a term is added to about every third assignment or return."""
    end = "" if bot.language == "python" else ";"

    def edit(found: re.Match[str]) -> str:
        return f"{found[1]} + 0{end}" if random.random() < 1 / 3 else found[0]

    text = re.sub(rf"^( +(?:return|.* [-+]?=) .*[\w)\]]){end}$", edit, bot.text, flags=re.M)
    return all_disguises(bot._replace(text=text), random)


DISGUISES: dict[str, Callable[[Bot, Random], Bot]] = {
    each.__name__: each
    for each in (
        *(rename, comment, change_layout, change_literals, reorder, move_to_another_file),
        *(add_dead_functions, add_dead_statements, all_disguises, edit_lines),
    )
}


def _parts(bot: Bot) -> tuple[str, list[str], str]:
    """Return what is before the functions, the functions, and what is after them."""
    text, tail = (bot.text.rstrip()[:-1], "}") if bot.language == "java" else (bot.text, "")
    blocks = re.split(r"\n\n(?=\S)" if bot.language == "python" else r"\n\n", text.strip())
    heads = 2 if bot.language == "java" and text.startswith("import") else 1
    return "\n\n".join(blocks[:heads]), blocks[heads:], tail


def _expression(random: Random, depth: int = 2) -> str:
    if not depth:
        return random.choice(["a", "b", "7"])
    return f"({_expression(random, depth - 1)} {random.choice('+-*%&|^')} {_expression(random, depth - 1)})"
