// The bounds give all nine inputs, so this file only explains a wrong board.
#include <tromino/cases.hpp>

void tromino::define(Cases& cases) {
    cases.explainer([](int n, const std::vector<std::string>& board) {
        require(std::ssize(board) == n, bilingual("it has {0} rows, not {1}",
                                                  "它有 {0} 行，而不是 {1} 行", board.size(), n));
        std::vector<std::pair<int, int>> queens;
        for (int row = 0; row < n; ++row) {
            const std::string& line = board[row];
            require(std::ssize(line) == n,
                    bilingual("row {0} has {1} squares, not {2}",
                              "第 {0} 行有 {1} 格，而不是 {2} 格", row, line.size(), n));
            require(line.find_first_not_of("Q.") == std::string::npos,
                    bilingual("row {0} holds something other than Q and .",
                              "第 {0} 行有 Q 和 . 以外的字符", row));
            for (int col = 0; col < n; ++col) {
                if (line[col] == 'Q') {
                    queens.emplace_back(row, col);
                }
            }
        }
        require(
            !queens.empty() || n == 1,
            bilingual("it has no queen at all, as if the board was changed after it was recorded",
                      "棋盘上一个皇后也没有，可能是存入答案之后棋盘又被修改了"));
        for (const auto& [row, col] : queens) {
            for (const auto& [later_row, later_col] : queens) {
                const int down = later_row - row;
                const int across = later_col - col;
                const bool attack =
                    down == 0 ? across > 0 : down > 0 && (across == 0 || std::abs(across) == down);
                const auto line = down == 0     ? bilingual("row", "行")
                                  : across == 0 ? bilingual("column", "列")
                                                : bilingual("diagonal", "条斜线上");
                require(!attack, bilingual("the queens at ({0}, {1}) and ({2}, {3}) share a {4}",
                                           "({0}, {1}) 和 ({2}, {3}) 处的皇后在同一{4}", row, col,
                                           later_row, later_col, line));
            }
        }
        for (int row = 0; row < n; ++row) {
            const bool is_last = row > 0 && row == n - 1;
            const bool has_queen = board[row].find('Q') != std::string::npos;
            require(has_queen || !is_last,
                    bilingual("row {0} has no queen, as if the board was recorded before its last "
                              "row was filled",
                              "第 {0} 行没有皇后，可能是最后一行还没放好就存入了答案", row));
            require(has_queen, bilingual("row {0} has no queen", "第 {0} 行没有皇后", row));
        }
    });
}
