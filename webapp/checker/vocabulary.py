"""The words that the reader knows, in lower case and simplified characters."""

from webapp.puzzle.rules import Direction

SIMPLIFIED = str.maketrans(
    "環個掛裝脫號驟後將從劍桿來兩與時著連總計數狀態動備註題業級頁組階圓進開雙頭練習",
    "环个挂装脱号骤后将从剑杆来两与时着连总计数状态动备注题业级页组阶圆进开双头练习",
)

# The words of each kind of token that `lines` lists, by their direction.
KINDS: dict[str, dict[Direction | None, str]] = {
    "d": {
        "on": "+ on onto up upper u true shang 上 ↑ ⬆ ⇧ ▲ △ in back 入 进 回",
        "off": "- off down d false xia 下 ↓ ⬇ ⇩ ▼ ▽ out away 出 掉 开",
    },
    "v": {
        "on": "raise add added adding attach mount replace replaced insert install puton "
        "put putting place set 套 挂 装 安 穿",
        "off": "lower remove removed removing detach unmount unhook release takeoff "
        "take taking drop clear unset 解 取 卸 拆 摘 脱 退",
    },
    ",": {None: ", ; . 。 、 | and then 再 然后 接着 最后 和"},
    ":": {None: ": = ?"},
    "?": {None: "repeat ditto same etc twice times not undo oops ignore × & 次 不 重复 类推 撤销"},
}
# These yield to any other direction of the same move, as "take" does in "take 3 up".
WEAK = (
    "in back 入 进 回 out away 出 掉 开 put putting place set 套 挂 装 安 穿 "
    "take taking drop clear unset 解 取 卸 拆 摘 脱 退"
)
# These may stand among moves that are typed by hand, and mean nothing.
FILLERS = (
    "ring r no number the a now first next finally to from it is go goes come comes taken "
    "together done finished solution move moved step slide flip toggle switch turn lift pull push "
    "slip get please st nd rd th bar direction position state array "
    "第 环 圈 圆 个 号 把 将 先 来 去 到 移 动 放 拿 从 剑 杆 框 状 态"
)

# What each pattern means. They hold numerals or directions that are not what they seem.
PHRASES = {
    "": r"out\[\d+\]:|at once|at the same time|"
    "下一步|一起|同时|从[剑杆柄框]上|首先|就完成了|解法|答案|如下",
    "1&2": "both|(?:the )?(?:pair|first (?:two|2))|[前头][两二2]|双|"
    "(?<![一-龥])一二(?![一三])|(?<=[上下第])一二",
    "ring 12": "(?<=[上下])十二",
    "etc": r"the (?:next|last|other)|th(?:is|at) one|first (?:\d|three|four|five)|(?<=[-+])l|"
    r"前[\d三四五六七八]|最后一|[上下]一个|~(?<=\w~)~(?!~)",
    "false": "(?:on|up)[\"']? ?[:=] ?false",
    "total": "一共",
}
CARDINALS = "one two three four five six seven eight nine ten eleven twelve thirteen fourteen"
ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth"

# A number after one of these titles, or before one of these units, is not a ring.
TITLES = (
    "homework|exercise|problem|question|task|lesson|class|group|page|part|stage|phase|round|level|"
    "case|solution|total|count|moves|steps|code|all|作业|练习|题|共|总计|合计|步数|环数"
)
UNITS = (
    "-?linked|-ring|rings|moves|steps|left|seconds|ms|连环|个环|步|年级|班|组|题|页|阶段|部分|秒"
)
MONTHS = "january|february|march|april|june|july|august|september|october|november|december"
# A title with one of these says what the list is for, as in "How to take ring 4 off".
AIMS = r"\b(how|goal|aim|task|solv\w+|solution|problem|question)\b|目标|如何|怎|题|法"

# A program that asks for its input may print its first move on the line of the question.
QUESTIONS = "enter|input|how many|number of rings|输入"

# What the header of a table may call a column.
COLUMNS = {
    "step": r"steps?( no| number)?|#|no|n|index|move (no|number)|步[骤数序]?|[序编]号",
    "ring": r"rings?( no| number| moved)?|圆?环号?|第几环",
    "on": r"(is |put )?(on|up|back)|上环?",
    "off": r"(take )?(off|down)|removed?|下环?",
    "state": r"dir(ection)?|(which )?way|on off|off on|up down|action|(new )?state|"
    "方向|上 ?下|动作|操作|状态",
    "move": r"moves?|position|位置",
}
# What a cell may hold in a column of states.
STATES: dict[Direction, str] = {"on": "+ yes y 是 ✓ ✔ √", "off": "- no n 否"}
