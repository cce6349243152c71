"""The refusals of rosters."""

from backend.infra.errors import Refusal


class RosterReason(Refusal):
    ROSTER_UNREADABLE = (
        422,
        "This file cannot be read as a table. Save it as xlsx or CSV, without a password.",
        "无法把这个文件读成表格。请另存为不带密码的 xlsx 或 CSV 文件。",
    )
    ROSTER_TOO_LARGE = (
        413,
        "This table is too large: the limit is {rows:,} rows, {columns:,} columns and {megabytes} MB unpacked. "
        "Copy the names, IDs and e-mail addresses to a new file.",
        "表格太大，上限为 {rows} 行、{columns} 列、解压后 {megabytes} MB。请把姓名、学号和邮箱复制到新文件中。",
    )
    ROSTER_TOO_LONG = 413, "A roster can list up to {limit:,} people.", "一份名单最多 {limit} 人。"
    ROSTER_EMPTY = 422, "This file lists nobody.", "这个文件里没有任何人。"
    ROSTER_NO_HEADER = (
        422,
        "No header was found: row {row} begins with “{text}”. "
        "Add a row above the people that names the columns: Name, Student ID, Email.",
        "找不到表头：第 {row} 行以“{text}”开头。请在名单上方加一行列名：姓名、学号、邮箱。",
    )
    ROSTER_SEVERAL_SHEETS = (
        422,
        "Several sheets list people: {sheets}. Choose one.",
        "有多个工作表含有名单：{sheets}。请选择一个。",
    )
    ROSTER_NO_SUCH_SHEET = (
        422,
        "There is no such sheet. The file has {sheets}.",
        "没有这个工作表。文件中有：{sheets}。",
    )
    ROSTER_QUOTES = (
        422,
        "Row {row} has a quotation mark that is not closed, or text after a closing one.",
        "第 {row} 行的引号没有闭合，或闭合的引号后面还有文字。",
    )
    ROSTER_EXTRA_CELLS = (
        422,
        "Row {row} has more cells than the header. If a name holds a comma, put the name in quotation marks.",
        "第 {row} 行的单元格比表头多。如果姓名中有逗号，请给姓名加上英文双引号。",
    )
    ROSTER_TWO_COLUMNS = (
        422,
        "Row {row}: columns {first} and {second} could both be the {english}. Delete or rename one of them.",
        "第 {row} 行：{first} 和 {second} 两列都可能是{chinese}。请删除其中一列，或修改它的列名。",
    )
    ROSTER_ROUNDED_ID = (
        422,
        "Row {row}: the student ID “{text}” was rounded by a spreadsheet, which lost digits. "
        "Export the roster again, or format the column as text and enter the IDs again.",
        "第 {row} 行：学号“{text}”被表格软件当作数字舍入，丢失了位数。请重新导出名单，或把该列设为文本后重新输入。",
    )
    ROSTER_NUMERIC_ID = (
        422,
        "Row {row}: the student ID “{text}” is stored as a number, whose leading zeros cannot be read from this kind "
        "of file. Save it as xlsx or CSV.",
        "第 {row} 行：学号“{text}”以数字形式保存，无法从这种文件中读出开头的 0。请另存为 xlsx 或 CSV 文件。",
    )
    ROSTER_BAD_CELL = (
        422,
        "Row {row}: “{text}” is not a valid {english}. Correct it, or check that it is in the right column.",
        "第 {row} 行：“{text}”不是有效的{chinese}。请改正，或检查它是否在正确的列中。",
    )
    ROSTER_LONG_CELL = (
        422,
        "Row {row}: the {english} is longer than {limit} characters.",
        "第 {row} 行：{chinese}超过了 {limit} 个字符。",
    )
    ROSTER_LOST_CHARACTERS = (
        422,
        "Row {row}: the name “{text}” is garbled by the file's encoding. Save the original as xlsx or CSV UTF-8.",
        "第 {row} 行：姓名“{text}”因文件编码而成了乱码。请把原文件另存为 xlsx 或 CSV UTF-8。",
    )
    ROSTER_PERSON_OR_NOTE = (
        422,
        "Row {row}: “{text}” could be a person or a note. Delete the row, or move it up into the list.",
        "第 {row} 行：“{text}”可能是姓名，也可能是备注。请删除这一行，或把它上移到名单中。",
    )
    ROSTER_DUPLICATE = (
        422,
        "Rows {first} and {row} have the same {english}, “{text}”. Correct or delete one of them.",
        "第 {first} 行和第 {row} 行的{chinese}重复，都是“{text}”。请改正或删除其中一行。",
    )

    ROSTER_EMPTY_ROW = 422, "Row {row} has no name, student ID or e-mail address.", "第 {row} 行没有姓名、学号或邮箱。"
    ROSTER_GROUP_FULL = (
        409,
        "The group would have more than {limit:,} members, which is the limit.",
        "导入后小组成员将超过 {limit} 人的上限。",
    )
    ROSTER_UNDECIDED = (
        409,
        "Row {row} may be someone who is already in the group. Preview the file, and choose their account.",
        "第 {row} 行可能是小组中已有的成员。请预览文件，并选择对应的账号。",
    )
    ROSTER_BAD_CHOICE = (
        409,
        "The account chosen for row {row} is not available, or was chosen twice. Preview the file again.",
        "为第 {row} 行选择的账号不可用，或被选择了两次。请重新预览文件。",
    )
    ROSTER_NOT_RESETTABLE = (
        403,
        "You can reset only an account that this group's roster created, and that is not staff anywhere. "
        "Ask an admin of the site.",
        "只能重置由本小组名单创建、且没有担任任何管理职务的账号。请联系站点管理员。",
    )
