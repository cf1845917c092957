"""The cases hold every k. Many schedules are right, so a checker decides."""

from tromino import Cases, bilingual, reject, require

Table = list[list[int]]


def check_shape(n: int, table: Table) -> None:
    columns = len(table[0]) if table else 0
    require(
        (len(table), columns) == (n, n - 1),
        bilingual(
            "the table is {0} x {1}, not {2} x {3}: "
            "it needs a row for each player and a column for each day",
            "表的大小是 {0} x {1}，而不是 {2} x {3}：每位选手应占一行，每天应占一列",
            len(table),
            columns,
            n,
            n - 1,
        ),
    )


def check_opponents(n: int, table: Table) -> None:
    for player, row in enumerate(table):
        for day, opponent in enumerate(row):
            if not 0 <= opponent < n:
                reject(
                    bilingual(
                        "on day {0}, player {1} meets {2}, but the players are 0 to {3}",
                        "第 {0} 天选手 {1} 的对手是 {2}，但选手的编号是 0 到 {3}",
                        day,
                        player,
                        opponent,
                        n - 1,
                    )
                )
            if opponent == player:
                reject(
                    bilingual(
                        "on day {0}, player {1} is their own opponent",
                        "第 {0} 天选手 {1} 的对手是自己",
                        day,
                        player,
                    )
                )


def check_matches(table: Table) -> None:
    """A row of n - 1 different opponents holds all the other players, so no pair is missed."""
    for player, row in enumerate(table):
        day_of: dict[int, int] = {}
        for day, opponent in enumerate(row):
            if table[opponent][day] != player:
                reject(
                    bilingual(
                        "on day {0}, player {1} meets {2}, but player {2} meets {3}",
                        "第 {0} 天选手 {1} 的对手是 {2}，但选手 {2} 的对手是 {3}",
                        day,
                        player,
                        opponent,
                        table[opponent][day],
                    )
                )
            if day_of.setdefault(opponent, day) != day:
                reject(
                    bilingual(
                        "players {0} and {1} meet twice, on days {2} and {3}",
                        "选手 {0} 和 {1} 在第 {2} 天和第 {3} 天重复交手",
                        player,
                        opponent,
                        day_of[opponent],
                        day,
                    )
                )


def define(cases: Cases) -> None:
    @cases.checker
    def check(k: int, output: Table, answer: Table) -> None:
        check_shape(2**k, output)
        check_opponents(2**k, output)
        check_matches(output)
